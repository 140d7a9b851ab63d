"""How each question was answered, so that a bad key stands out."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Count, Max, Q, QuerySet

from games.maths import judge
from games.practice.models import Attempt, Outcome
from games.reports.answers import Answer
from games.reports.selection import Selection
from games.reports.tallies import BY_OUTCOME, NOT_A_CLAIM, Tally
from games.reports.wording import misconception

# Pupils get about three in four right at their own level, so a share this low is seldom theirs.
DOUBTFUL_SHARE = 0.25
FEWEST_ANSWERS = 5
FEWEST_PUPILS = 3
MOST_VERSIONS = 12
MOST_REPLIES = 6

_TOTALS: dict[str, Any] = {
    **BY_OUTCOME,
    "pupils": Count("student_id", distinct=True, filter=~Q(outcome=Outcome.UNANSWERED)),
    "latest": Max("id"),
}


@dataclass(frozen=True)
class Record:
    key: str
    tally: Tally
    pupils: int
    latest_id: int

    @property
    def doubtful(self) -> bool:
        enough = self.tally.answered >= FEWEST_ANSWERS and self.pupils >= FEWEST_PUPILS
        return enough and (self.tally.share_right or 0) <= DOUBTFUL_SHARE


@dataclass(frozen=True)
class Reply:
    typed: str
    times: int
    right: bool
    mistake: str


@dataclass(frozen=True)
class Version:
    """The question with one set of numbers and one key, and its commonest first tries."""

    example: Answer
    times: int
    replies: list[Reply]

    @property
    def others(self) -> int:
        return self.times - sum(reply.times for reply in self.replies)


def records(selection: Selection) -> list[Record]:
    """The doubtful first, then from the hardest to the easiest, then those seldom answered."""
    rows = selection.attempts().filter(NOT_A_CLAIM).values("question_key").annotate(**_TOTALS)
    found = [_record(row["question_key"], row) for row in rows]
    return sorted(
        (record for record in found if record.tally.answered),
        key=lambda record: (
            not record.doubtful,
            record.tally.answered < FEWEST_ANSWERS,
            record.tally.share_right,
            record.key,
        ),
    )


def examples(listed: Sequence[Record]) -> dict[str, Answer]:
    latest = Attempt.objects.filter(pk__in=[record.latest_id for record in listed])
    return {attempt.question_key: Answer(attempt) for attempt in latest}


def attempts_at(selection: Selection, key: str) -> QuerySet[Attempt]:
    return selection.attempts().filter(NOT_A_CLAIM, question_key=key)


def record_of(selection: Selection, key: str) -> Record:
    return _record(key, attempts_at(selection, key).aggregate(**_TOTALS))


def versions(selection: Selection, key: str) -> tuple[list[Version], int]:
    """Those asked most often, and how many there are in all."""
    parts = ("asked__prompt", "asked__figure", "asked__answers", "asked__pairs")
    rows = (
        attempts_at(selection, key)
        .exclude(first_answer="")
        .values_list(*parts, "first_answer")
        .annotate(times=Count("id"), latest=Max("id"))
    )
    tried = defaultdict[str, list[tuple[int, int]]](list)
    for *version, _typed, times, latest in rows:
        tried[json.dumps(version)].append((times, latest))
    ranked = sorted(
        (
            (sum(times for times, _ in tries), sorted(tries, reverse=True))
            for tries in tried.values()
        ),
        reverse=True,
    )[:MOST_VERSIONS]
    shown = [pk for _, tries in ranked for _, pk in tries[:MOST_REPLIES]]
    answers = {attempt.pk: Answer(attempt) for attempt in Attempt.objects.filter(pk__in=shown)}
    return [
        Version(
            answers[tries[0][1]],
            total,
            [_reply(answers[pk], times) for times, pk in tries[:MOST_REPLIES]],
        )
        for total, tries in ranked
    ], len(tried)


def _record(key: str, row: Mapping[str, Any]) -> Record:
    return Record(key, Tally.of(row), row["pupils"], row["latest"])


def _reply(answer: Answer, times: int) -> Reply:
    attempt = answer.attempt
    # The attempt's own mistake may have come from its second try.
    mistake = judge(answer.asked, attempt.first_answer).mistake
    name = misconception(mistake.code, mistake.name)[0] if mistake else ""
    return Reply(answer.first_try, times, attempt.outcome == Outcome.RIGHT, name)
