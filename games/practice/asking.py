"""Handing a pupil the next question. Whatever has been retired or emptied, there is always one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from games.maths import asked_to_json, levels
from games.practice import ratings, rows, turn_sql
from games.practice.choosing import choose_entry, draw_afresh, numbers_in
from games.practice.models import Attempt, Purpose
from games.questions import bank
from games.questions.models import SquareChoice
from games.questions.shipped import PRINTED
from games.rules.board import Ask
from games.rules.board_file import SHIPPED


@dataclass(frozen=True)
class Lesson:
    teacher_id: int
    session_id: int
    topics: tuple[str, ...]
    age: int

    @property
    def ticked(self) -> Sequence[str]:
        return self.topics or bank.skills_for_age(self.age)


def ask(
    lesson: Lesson,
    student_id: int | None,
    purpose: Purpose,
    language: str,
    rng: Random,
    *,
    at_stake: bool,
    topic: str | None = None,
) -> Attempt:
    asker = _Asker(lesson, student_id, purpose, language, rng, at_stake)
    attempt = asker.from_lesson(topic)
    rows.insert(attempt)
    return attempt


def team_topic(lesson: Lesson, rng: Random) -> str:
    """By chance, since a rota shared by several teams could give each the same topic every time."""
    return rng.choice(lesson.ticked)


def ask_square(
    lesson: Lesson,
    student_id: int | None,
    language: str,
    rng: Random,
    *,
    board: str,
    square: int,
    ask: Ask,
    printed: bool,
    at_stake: bool,
    topic: str | None = None,
) -> Attempt:
    """What the teacher chose; else the square's own question or skill; else a ticked topic."""
    asker = _Asker(lesson, student_id, Purpose.SQUARE, language, rng, at_stake)
    attempt = _chosen(asker, board, square) or _squares_own(asker, ask, printed=printed)
    if attempt is None:
        attempt = asker.from_lesson(topic)
    # The story of a teacher's own square was written for whatever she lets it ask.
    if ask.question in PRINTED:
        attempt.neutral_story = attempt.question_key != ask.question and attempt.skill != ask.skill
    rows.insert(attempt)
    return attempt


class _Asker:
    """Makes an unsaved attempt for one pupil, from a key or a topic."""

    def __init__(
        self,
        lesson: Lesson,
        student_id: int | None,
        purpose: Purpose,
        language: str,
        rng: Random,
        at_stake: bool,
    ) -> None:
        self.lesson, self.student_id, self.purpose = lesson, student_id, purpose
        self.language, self.rng, self.at_stake = language, rng, at_stake
        self.history = turn_sql.history(lesson.session_id, student_id)

    def find(self, key: str) -> bank.Entry | None:
        return bank.find(self.lesson.teacher_id, key, self.language) if key else None

    def from_entry(self, entry: bank.Entry) -> Attempt:
        top_level = max(entry.level, bank.top_level(entry.skill))
        ratings.rating_of(self.student_id, entry.skill, self.lesson.age, top_level)
        return self._attempt(entry, entry.skill)

    def from_topic(self, topic: str) -> Attempt | None:
        if not topic:
            return None
        missed = {past.key for past in self.history if past.missed and past.topic == topic}
        entries = bank.pool(self.lesson.teacher_id, topic, self.language, self.rng, also=missed)
        return self._at_own_level(entries, topic) if entries else None

    def from_lesson(self, first: str | None) -> Attempt:
        for topic in self._topics_in_turn(first):
            if attempt := self.from_topic(topic):
                return attempt
        skill = self.rng.choice(bank.skills_for_age(self.lesson.age))
        return self._at_own_level(bank.shipped_pool(skill, self.language), skill)

    def _topics_in_turn(self, first: str | None) -> Iterator[str]:
        if first:
            yield first
        results = [(past.topic, not past.missed) for past in self.history]
        tried = {first}
        for topics in (self.lesson.ticked, bank.skills_for_age(self.lesson.age), bank.skills()):
            while untried := [topic for topic in topics if topic not in tried]:
                topic = levels.choose_topic(untried, results, self.rng)
                tried.add(topic)
                yield topic

    def _at_own_level(self, entries: Sequence[bank.Entry], topic: str) -> Attempt:
        skill = bank.skills().get(topic)
        top_level = max(skill.levels if skill else 1, *(entry.level for entry in entries))
        rating = ratings.rating_of(self.student_id, topic, self.lesson.age, top_level)
        level = levels.choose_level(
            rating.standing,
            rating.top_level,
            self.rng,
            at_stake=self.at_stake,
            pin=rating.pin,
            cap=rating.cap,
        )
        if rating.pin:
            entries = [entry for entry in entries if entry.level == rating.pin] or entries
        entry = choose_entry(entries, level, rating.pin or rating.cap, self.history, self.rng)
        return self._attempt(entry, topic)

    def _attempt(self, entry: bank.Entry, topic: str) -> Attempt:
        asked = draw_afresh(entry, self.history, self.language, self.rng)
        return Attempt(
            student_id=self.student_id,
            session_id=self.lesson.session_id,
            purpose=self.purpose,
            question_key=entry.key,
            topic=topic,
            skill=entry.skill,
            level=entry.level,
            at_stake=self.at_stake,
            asked=asked_to_json(asked),
            numbers=numbers_in(asked),
            picture_id=entry.picture_id,
        )


def _chosen(asker: _Asker, board: str, square: int) -> Attempt | None:
    if board not in SHIPPED:
        return None
    choices = SquareChoice.objects.filter(
        teacher_id=asker.lesson.teacher_id, board=board, square=square
    )
    for choice in choices:
        return _first_of(asker, choice.question_key, choice.question_set_id, choice.skill)
    return None


def _squares_own(asker: _Asker, ask: Ask, *, printed: bool) -> Attempt | None:
    if ask.question not in PRINTED:
        return _first_of(asker, ask.question, ask.question_set, ask.skill)
    entry = asker.find(ask.question)
    if entry and (printed or entry.edited):
        return asker.from_entry(entry)
    return asker.from_topic(ask.skill) if printed or ask.skill in asker.lesson.ticked else None


def _first_of(asker: _Asker, key: str, question_set_id: int | None, skill: str) -> Attempt | None:
    if entry := asker.find(key):
        return asker.from_entry(entry)
    from_set = asker.from_topic(bank.set_topic(question_set_id)) if question_set_id else None
    return from_set or asker.from_topic(skill)
