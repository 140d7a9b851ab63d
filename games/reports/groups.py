"""Tomorrow's groups: pupils who lately made the same mistake, with their answers as evidence."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple

from django.db.models import Max, QuerySet

from classrooms.students.models import Student
from games.practice.models import Attempt
from games.reports.answers import Answer
from games.reports.selection import Selection
from games.reports.tallies import ANSWERED, NOT_A_CLAIM
from games.reports.wording import misconception

# A mistake is put behind a pupil after this many sessions on its topic without it.
SESSIONS_TO_CLEAR = 2
RECENT = timedelta(weeks=4)
MOST_EVIDENCE = 3


@dataclass(frozen=True)
class Member:
    student: Student
    times: int
    # The latest first.
    evidence: list[Answer]


@dataclass(frozen=True)
class Group:
    mistake: str
    name: str
    advice: str
    # The skill or set to practise.
    topic: str
    members: list[Member]


class Sightings(NamedTuple):
    mistake: str
    # Attempts' ids, the latest first.
    by_pupil: dict[int, list[int]]

    @property
    def times(self) -> int:
        return sum(map(len, self.by_pupil.values()))


def groups(selection: Selection) -> list[Group]:
    return with_evidence(selection, shared_mistakes(selection))


def shared_mistakes(selection: Selection) -> list[Sightings]:
    """The most often seen first, and a lone pupil's last. One single slip makes no group."""
    standing = (Sightings(*each) for each in _standing_mistakes(selection).items())
    return sorted(
        (each for each in standing if each.times > 1),
        key=lambda each: (len(each.by_pupil) < 2, -each.times, each.mistake),
    )


def with_evidence(selection: Selection, mistakes: Sequence[Sightings]) -> list[Group]:
    """Apart from finding the mistakes, so that a page reads only the answers that it shows."""
    latest = (ids[:MOST_EVIDENCE] for each in mistakes for ids in each.by_pupil.values())
    shown = Attempt.objects.filter(pk__in=[pk for ids in latest for pk in ids])
    answers = {attempt.pk: Answer(attempt) for attempt in shown}
    found = []
    for mistake, by_pupil in mistakes:
        members = [
            Member(student, len(ids), [answers[pk] for pk in ids[:MOST_EVIDENCE]])
            for student in selection.students
            if (ids := by_pupil.get(student.pk))
        ]
        members.sort(key=lambda member: -member.times)
        attempts = [answer.attempt for member in members for answer in member.evidence]
        topic = Counter(attempt.skill or attempt.topic for attempt in attempts).most_common(1)[0][0]
        found.append(
            Group(mistake, *misconception(mistake, attempts[0].mistake_name), topic, members)
        )
    return found


def _standing_mistakes(selection: Selection) -> dict[str, dict[int, list[int]]]:
    """Attempts' ids, the latest first, by mistake and pupil."""
    attempts = _recent(selection)
    answered = attempts.filter(NOT_A_CLAIM, outcome__in=ANSWERED)
    sessions = defaultdict[tuple[int, str], list[int]](list)
    for student_id, topic, session_id in answered.values_list(
        "student_id", "topic", "session_id"
    ).distinct():
        sessions[student_id, topic].append(session_id)
    # A mistake made before this session has had enough later ones to be put behind.
    oldest = {
        whose: sorted(ids)[-SESSIONS_TO_CLEAR]
        for whose, ids in sessions.items()
        if len(ids) >= SESSIONS_TO_CLEAR
    }
    standing = defaultdict[str, dict[int, list[int]]](dict)
    mistakes = attempts.filter(mistake__gt="")
    rows = mistakes.values_list("id", "mistake", "student_id", "topic", "session_id")
    for pk, mistake, student_id, topic, session_id in sorted(rows, reverse=True):
        if session_id >= oldest.get((student_id, topic), 0):
            standing[mistake].setdefault(student_id, []).append(pk)
    return standing


def _recent(selection: Selection) -> QuerySet[Attempt]:
    """Counted back from the latest answer, so that a holiday does not empty the page."""
    attempts = selection.attempts()
    if selection.session or selection.first_day:
        return attempts
    latest = attempts.aggregate(latest=Max("asked_at"))["latest"]
    return attempts.filter(asked_at__gte=latest - RECENT) if latest else attempts
