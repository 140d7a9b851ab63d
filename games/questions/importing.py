"""An import in two steps: the file is read and kept for a preview, then all of it goes in."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Any

from django.db import transaction

from classrooms.models import Teacher
from games.maths import Question, question_from_json, question_to_json
from games.questions.catalogue import Search, find_keys, items_of
from games.questions.editing import add_questions
from games.questions.formats import read_questions
from games.questions.models import PendingImport
from games.questions.sets import add_to_set, set_named, tidy_name

# Previews that she never finished are dropped, oldest first.
MAX_PENDING = 3


@dataclass(frozen=True)
class Arrival:
    question: Question
    where: str
    notes: list[str]
    sets: list[str]
    # The key of the same question in her bank, or the place in this list of its first copy.
    repeats: str | int | None


@dataclass(frozen=True)
class Imported:
    added: int
    repeats: int
    set_id: int | None


def read_for_preview(teacher: Teacher, source: bytes | str, name: str) -> PendingImport:
    """Raises `FileRefused`."""
    reading = read_questions(source, teacher.language)
    stored: dict[str, Any] = {
        "format": str(reading.format),
        "questions": [
            [question_to_json(each.question), each.where, list(each.notes), list(each.sets)]
            for each in reading.questions
        ],
        "notes": list(reading.notes),
        "skipped": [[each.where, str(each.reason), each.text] for each in reading.skipped],
    }
    hers = PendingImport.objects.filter(teacher=teacher)
    with transaction.atomic():
        stale = list(hers.order_by("-id").values_list("id", flat=True)[MAX_PENDING - 1 :])
        hers.filter(pk__in=stale).delete()
        return PendingImport.objects.create(teacher=teacher, name=tidy_name(name), reading=stored)


def arrivals(pending: PendingImport) -> Iterator[Arrival]:
    teacher = pending.teacher
    in_use = items_of(teacher, find_keys(teacher, Search()))
    seen: dict[Hashable, str | int] = {_likeness(item.question): item.key for item in in_use}
    for place, (stored, where, notes, sets) in enumerate(pending.reading["questions"]):
        question = question_from_json(stored)
        first = seen.setdefault(_likeness(question), place)
        yield Arrival(question, where, notes, sets, None if first == place else first)


@transaction.atomic
def finish(pending: PendingImport, set_name: str, *, repeats_too: bool) -> Imported | None:
    """None if it has gone in already. A repeat that is left out still joins the sets."""
    deleted, _by_model = PendingImport.objects.filter(pk=pending.pk).delete()
    if not deleted:
        return None
    teacher, coming = pending.teacher, list(arrivals(pending))
    new = [(each.question, None) for each in coming if repeats_too or each.repeats is None]
    new_keys = iter(add_questions(teacher, new))
    keys: list[str] = []
    members: dict[str, list[str]] = {}
    for each in coming:
        if repeats_too or each.repeats is None:
            keys.append(next(new_keys))
        else:
            keys.append(keys[each.repeats] if isinstance(each.repeats, int) else each.repeats)
        for name in filter(None, map(tidy_name, [set_name, *each.sets])):
            members.setdefault(name, []).append(keys[-1])
    sets = {name: set_named(teacher, name) for name in members}
    for name, question_set in sets.items():
        add_to_set(question_set, members[name])
    chosen = sets.get(tidy_name(set_name))
    return Imported(len(new), len(coming) - len(new), chosen.pk if chosen else None)


def _likeness(question: Question) -> Hashable:
    """What a pupil is asked and what is right; hints, skills and the options' order may differ."""
    return (
        question.kind,
        " ".join(question.prompt.split()),
        frozenset(question.answers),
        frozenset(question.options),
        frozenset(question.pairs),
        (question.unit, question.tolerance, question.up_to, question.form),
        (question.variables, question.conditions, question.figure),
    )
