"""From a list of names to the pupils of a class, with nobody added twice."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from django.db import transaction
from django.db.models import Count, Max

from classrooms import classes
from classrooms.files.text import fold
from classrooms.models import Classroom, Teacher, folded
from classrooms.students.models import Student
from classrooms.students.roster.given_names import starts_with_given_name

MAX_PUPILS = 5000


@dataclass(frozen=True)
class Entry:
    """A name as the list had it, and as the teacher wants it."""

    listed: str
    name: str
    group: str = field(default="", kw_only=True)


@dataclass(frozen=True)
class Preview:
    new: list[Entry]
    # New too, but sharing a name with somebody on the list or in the class.
    namesakes: list[Entry]
    present: list[Entry]

    @property
    def groups(self) -> list[tuple[str, int]]:
        """The classes that the list names, each with its number of children."""
        entries = (*self.new, *self.namesakes, *self.present)
        return sorted(Counter(entry.group for entry in entries if entry.group).items())


class ClassChanged(Exception):
    """Pupils have come or gone since the preview, perhaps by the same form sent twice."""


def preview(
    entries: Sequence[Entry], students: Sequence[Student], moved_out: Sequence[Student] = ()
) -> Preview:
    """Each pupil accounts for one entry at most, so a second Anna Nowak is still new."""
    present = _already_present(entries, [*students, *moved_out])
    missing = [entry for index, entry in enumerate(entries) if index not in present]
    shared = shared_names([each.name for each in missing] + [each.name for each in students])
    namesakes = [entry for entry in missing if folded(entry.name) in shared]
    return Preview(
        new=[entry for entry in missing if folded(entry.name) not in shared],
        namesakes=sorted(namesakes, key=lambda entry: folded(entry.name)),
        present=[entries[index] for index in sorted(present)],
    )


def shared_names(names: Iterable[str]) -> set[str]:
    """The names that occur more than once, folded."""
    return {name for name, count in Counter(map(folded, names)).items() if count > 1}


def stamp(classroom: Classroom) -> str:
    """Changes whenever a pupil comes or goes."""
    return "{count}-{last}".format(
        **classroom.students.aggregate(count=Count("pk"), last=Max("pk"))
    )


@transaction.atomic
def create_class(classroom: Classroom, teacher: Teacher, entries: Sequence[Entry]) -> None:
    classroom.save()
    classroom.teachers.add(teacher)
    _create_pupils(classroom, entries)


@transaction.atomic
def add_pupils(classroom: Classroom, entries: Sequence[Entry], previewed_stamp: str) -> None:
    classes.lock(classroom)
    if stamp(classroom) != previewed_stamp:
        raise ClassChanged
    _create_pupils(classroom, entries)


def _create_pupils(classroom: Classroom, entries: Sequence[Entry]) -> None:
    Student.objects.bulk_create(
        Student(classroom=classroom, name=entry.name, listed_as=_fingerprint(entry.listed))
        for entry in entries
    )


def _already_present(entries: Sequence[Entry], students: Sequence[Student]) -> set[int]:
    """The indexes of entries that match a pupil. The surer ways of matching go first."""
    ways: tuple[tuple[Callable[[str], str], Callable[[Student], str]], ...] = (
        (_fingerprint, lambda student: _fingerprint(student.name)),
        (_fingerprint, lambda student: student.listed_as),
        (_loosely, lambda student: _loosely(student.name)),
    )
    present: set[int] = set()
    for of_listed, of_student in ways:
        waiting = defaultdict(list)
        for index, entry in enumerate(entries):
            if index not in present:
                waiting[of_listed(entry.listed)].append(index)
        unmatched = []
        for student in students:
            if indexes := waiting[of_student(student)]:
                present.add(indexes.pop(0))
            else:
                unmatched.append(student)
        students = unmatched
    return present


def _loosely(name: str) -> str:
    """Nowak Lucja is Łucja Nowak, but José Maria is not Maria José."""
    return " ".join(sorted(fold(name).split(), key=starts_with_given_name, reverse=True)) or name


def _fingerprint(name: str) -> str:
    return hashlib.sha256(folded(name).replace("’", "'").encode()).hexdigest()[:16]
