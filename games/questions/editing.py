"""Every change to a teacher's questions. Shipped ones are never touched: her row stands in."""

import secrets
from collections.abc import Sequence
from typing import Any

from django.db import transaction

from classrooms.models import Teacher
from games.maths import Question, question_to_json
from games.questions import shipped
from games.questions.catalogue import BATCH, batches, search_text
from games.questions.models import BankQuestion, Picture
from games.questions.pictures import forget_unused

_MARKED_BY = ("kind", "answers", "pairs", "unit", "tolerance", "up_to", "form", "variables")


def add_questions(
    teacher: Teacher, questions: Sequence[tuple[Question, Picture | None]]
) -> list[str]:
    keys = [f"own-{secrets.token_hex(8)}" for _question in questions]
    # Last first, since the list shows the newest row at the top.
    places = range(len(keys) - 1, -1, -1)
    with transaction.atomic():
        for start in range(0, len(places), BATCH):
            BankQuestion.objects.bulk_create(
                BankQuestion(teacher=teacher, key=keys[place], **_columns(*questions[place]))
                for place in places[start : start + BATCH]
            )
    return keys


@transaction.atomic
def add_question(teacher: Teacher, question: Question, picture: Picture | None) -> str:
    """A second press of Save finds what the first one added."""
    last = teacher.questions.filter(retired=False).order_by("id").last()
    if last and (last.content, last.picture) == (question_to_json(question), picture):
        return last.key
    return add_questions(teacher, [(question, picture)])[0]


@transaction.atomic
def save_question(
    teacher: Teacher, key: str, question: Question | None, picture: Picture | None
) -> None:
    """With no question, a shipped one keeps its own wording in every language."""
    columns = _columns(question or shipped.questions("en")[key], picture)
    if question is None:
        columns |= {"content": None, "search_text": ""}
    shown_before = list(teacher.questions.filter(key=key).values_list("picture", flat=True))
    teacher.questions.update_or_create(key=key, defaults=columns)
    _drop_idle_rows(teacher)
    forget_unused(Picture.objects.filter(pk__in=shown_before))


def restore(teacher: Teacher, key: str) -> None:
    save_question(teacher, key, None, None)


@transaction.atomic
def set_retired(teacher: Teacher, keys: Sequence[str], *, retired: bool) -> None:
    originals = shipped.questions("en")
    stand_ins = (
        BankQuestion(teacher=teacher, key=key, skill=original.skill, level=original.level)
        for key in keys
        if (original := originals.get(key))
    )
    BankQuestion.objects.bulk_create(stand_ins, ignore_conflicts=True)
    for batch in batches(keys):
        teacher.questions.filter(key__in=batch).update(retired=retired)
    _drop_idle_rows(teacher)


def marks_differently(before: Question, after: Question) -> bool:
    return any(getattr(before, field) != getattr(after, field) for field in _MARKED_BY)


def has_been_answered(teacher: Teacher, key: str) -> bool:
    answered = {"sessions__attempts__question_key": key, "sessions__attempts__first_answer__gt": ""}
    return Teacher.objects.filter(pk=teacher.pk, **answered).exists()


def _columns(question: Question, picture: Picture | None) -> dict[str, Any]:
    return {
        "skill": question.skill,
        "level": question.level,
        "content": question_to_json(question),
        "search_text": search_text(question),
        "picture": picture,
    }


def _drop_idle_rows(teacher: Teacher) -> None:
    teacher.questions.filter(content__isnull=True, picture=None, retired=False).delete()
