"""Marking past attempts again after a teacher corrects a key."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from django.db import transaction
from django.utils import timezone

from classrooms.models import Teacher
from games.maths import Asked, Kind, Question, QuestionError, asked_to_json, judge, redraw
from games.practice import ratings
from games.practice.answering import naming
from games.practice.models import Attempt, Outcome, Purpose, Rating
from games.questions import bank


class PreviewOutdatedError(Exception):
    """The question or its answers changed after the teacher looked."""


@dataclass(frozen=True)
class Change:
    """An attempt as it stands, and how the corrected question marks it."""

    attempt: Attempt
    # The question as it was asked, with the corrected key.
    corrected: Asked
    outcome: Outcome
    mistake: str
    mistake_name: str
    # Today's wording with the same numbers, if that is not what the pupil read.
    reworded: str

    @property
    def moves_the_mark(self) -> bool:
        return (self.outcome, self.mistake) != (self.attempt.outcome, self.attempt.mistake)


@dataclass(frozen=True)
class Preview:
    changes: list[Change]
    # Marked the same under either key.
    unchanged: list[Change]
    # How many were given to a question too different from today's to be judged by its key.
    incomparable: int

    @property
    def stamp(self) -> str:
        marks = [(c.attempt.pk, c.outcome, c.mistake, c.corrected.answers) for c in self.changes]
        return hashlib.sha256(repr(marks).encode()).hexdigest()


def changes(teacher: Teacher, key: str) -> list[Change]:
    return preview(teacher, key).changes


def preview(teacher: Teacher, key: str) -> Preview:
    judged = list(_judged(teacher, key))
    comparable = [change for change in judged if change]
    return Preview(
        [change for change in comparable if change.moves_the_mark],
        [change for change in comparable if not change.moves_the_mark],
        len(judged) - len(comparable),
    )


def remark(teacher: Teacher, key: str, stamp: str) -> int:
    """Make the changes of the preview with this stamp, and return how many there were."""
    # Judged before the transaction, which on SQLite would hold up every game being played.
    planned = preview(teacher, key)
    if planned.stamp != stamp:
        raise PreviewOutdatedError
    now = timezone.now()
    with transaction.atomic():
        for change in planned.changes:
            attempt = change.attempt
            Attempt.objects.filter(pk=attempt.pk).update(
                asked=asked_to_json(change.corrected),
                outcome=change.outcome,
                mistake=change.mistake,
                mistake_name=change.mistake_name,
                remarked_at=now,
                first_marked=attempt.first_marked or attempt.outcome,
            )
        for change in planned.unchanged:
            if not change.reworded and change.corrected != change.attempt.question:
                stale = Attempt.objects.filter(pk=change.attempt.pk)
                stale.update(asked=asked_to_json(change.corrected))
        attempts = [change.attempt for change in planned.changes]
        touched = {(each.student_id, each.topic) for each in attempts if each.student_id}
        for student_id, topic in touched:
            for rating in Rating.objects.filter(student_id=student_id, topic=topic):
                ratings.recount(rating)
    return len(planned.changes)


def _judged(teacher: Teacher, key: str) -> Iterator[Change | None]:
    """Only her own sessions: a colleague's pupils were asked the colleague's version."""

    @cache
    def in_bank(language: str) -> bank.Entry | None:
        return bank.find(teacher.pk, key, language, retired_too=True)

    attempts = (
        Attempt.objects.filter(
            question_key=key, session__teacher=teacher, student__classroom__teachers=teacher
        )
        .exclude(purpose=Purpose.CLAIM)
        .exclude(outcome=Outcome.OPEN)
        .select_related("student")
        .order_by("id")
    )
    for attempt in attempts:
        entry = in_bank(attempt.asked["language"])
        yield _change(attempt, entry.question) if entry else None


def _change(attempt: Attempt, question: Question) -> Change | None:
    asked = attempt.question
    try:
        today = redraw(question, asked)
    except QuestionError:
        return None
    if not _same_task(asked, today):
        return None
    corrected = replace(
        today, prompt=asked.prompt, figure=asked.figure, options=asked.options, values=asked.values
    )
    tries = [typed for typed in (attempt.first_answer, attempt.second_answer) if typed]
    outcome, mistake = Outcome(attempt.outcome), None
    if tries and outcome != Outcome.HELPED:
        outcome = Outcome.WRONG
    for typed, if_right in zip(tries, (Outcome.RIGHT, Outcome.SECOND_TRY), strict=False):
        verdict = judge(corrected, typed)
        # Today the pupil would be asked to type it again, and nobody can know what she would put.
        if verdict.nudge:
            return None
        if verdict.correct:
            outcome = if_right
            break
        mistake = mistake or verdict.mistake
    reworded = today.prompt if today.prompt != asked.prompt else ""
    return Change(attempt, corrected, outcome, *naming(mistake), reworded)


def _same_task(asked: Asked, today: Asked) -> bool:
    """Whether today's right answer is one that the pupil could have given."""
    if today.kind != asked.kind:
        return False
    if asked.kind == Kind.MATCHING:
        same_lefts = [pair[0] for pair in today.pairs] == [pair[0] for pair in asked.pairs]
        return same_lefts and {pair[1] for pair in today.pairs} <= set(asked.options)
    return asked.kind != Kind.CHOICE or bool(set(today.answers) & set(asked.options))
