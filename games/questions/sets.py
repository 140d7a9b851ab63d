"""A teacher's sets of questions."""

from collections.abc import Iterable, Sequence
from itertools import count

from django.db import transaction

from classrooms.models import Teacher
from games.questions.catalogue import BATCH, batches
from games.questions.models import QuestionSet, SetItem

LONGEST_NAME = 80


def tidy_name(name: str) -> str:
    return " ".join(name.replace("\0", "").split())[:LONGEST_NAME].strip()


def set_named(teacher: Teacher, name: str) -> QuestionSet:
    """Her set of that name, made if she has none."""
    name = tidy_name(name)
    sets = teacher.question_sets
    return sets.filter(name=name).first() or sets.create(name=name)


def add_to_set(question_set: QuestionSet, keys: Iterable[str]) -> None:
    items = (SetItem(question_set=question_set, key=key) for key in dict.fromkeys(keys))
    SetItem.objects.bulk_create(items, batch_size=BATCH, ignore_conflicts=True)


@transaction.atomic
def remove_from_set(question_set: QuestionSet, keys: Sequence[str]) -> None:
    for batch in batches(keys):
        question_set.items.filter(key__in=batch).delete()


def receive_set(teacher: Teacher, name: str, keys: Sequence[str]) -> QuestionSet:
    """A set from elsewhere. It never changes one of hers, and a second copy finds the first."""
    numbered = count(2)
    wanted = name = tidy_name(name)
    while namesake := teacher.question_sets.filter(name=wanted).first():
        if set(namesake.items.values_list("key", flat=True)) == set(keys):
            return namesake
        ending = f" ({next(numbered)})"
        wanted = name[: LONGEST_NAME - len(ending)] + ending
    question_set = teacher.question_sets.create(name=wanted)
    add_to_set(question_set, keys)
    return question_set


def sets_by_key(teacher: Teacher, keys: Sequence[str]) -> dict[str, list[str]]:
    """The names of the sets that each of these questions is in."""
    names: dict[str, list[str]] = {}
    items = SetItem.objects.filter(question_set__teacher=teacher).order_by("question_set__name")
    for batch in batches(keys):
        for key, name in items.filter(key__in=batch).values_list("key", "question_set__name"):
            names.setdefault(key, []).append(name)
    return names
