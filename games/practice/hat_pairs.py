"""The hat game's twelve surfaces as maths pairs, and the record of each claim."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any

from games.maths import Asked, Kind, asked_to_json, hat_pairs, levels, likeness
from games.practice import ratings
from games.practice.asking import Lesson
from games.practice.models import Attempt, Outcome, Purpose, Rating
from games.questions import bank

# A pair has "hat", "pixie", "topic", "skill", "key" and "level"; a pattern has only "pattern".
Surface = dict[str, Any]

PIXIES = 12
# How many skills that were not ticked may be searched for more pairs, before patterns are used.
_OTHER_SKILLS = 8
_DRAWS_A_TOPIC = 40


def patterns() -> list[Surface]:
    return [{"pattern": number} for number in range(PIXIES)]


def deal(lesson: Lesson, student_ids: Sequence[int], language: str, rng: Random) -> list[Surface]:
    """One surface for each pixie. No hat fits two pixies, and no two hats read the same."""
    known = {
        (rating.student_id, rating.topic): rating
        for rating in Rating.objects.filter(student_id__in=student_ids)
    }

    def pairs_of(topic: str) -> Iterator[Surface]:
        entries = bank.pool(lesson.teacher_id, topic, language, rng)
        if not entries:
            return
        newcomer = ratings.rating_of(None, topic, lesson.age, max(each.level for each in entries))
        table = [known.get((student_id, topic), newcomer) for student_id in student_ids]
        level = min(_level(rating, rng) for rating in table or [newcomer])
        level = max(level, min(entry.level for entry in entries))
        yield from _pairs(entries, topic, level, language, rng)

    others = [code for code in bank.skills_for_age(lesson.age) if code not in lesson.ticked]
    surfaces: list[Surface] = []
    for topics in (lesson.ticked, rng.sample(others, min(len(others), _OTHER_SKILLS))):
        sources = [pairs_of(topic) for topic in rng.sample(topics, len(topics))]
        while sources and len(surfaces) < PIXIES:
            source = sources.pop(0)
            if pair := next((pair for pair in source if _is_new(pair, surfaces, language)), None):
                surfaces.append(pair)
                sources.append(source)
    surfaces += patterns()[len(surfaces) :]
    return rng.sample(surfaces, PIXIES)


def record_claim(
    lesson: Lesson,
    student_id: int | None,
    language: str,
    hat: Mapping[str, Any],
    pixie: Mapping[str, Any],
) -> Attempt | None:
    """A claim is reported but moves no level. A pattern is no maths, and is not recorded."""
    if "pattern" in hat:
        return None
    return Attempt.objects.create(
        student_id=student_id,
        session_id=lesson.session_id,
        purpose=Purpose.CLAIM,
        question_key=hat["key"],
        topic=hat["topic"],
        skill=hat["skill"],
        level=hat["level"],
        asked=asked_to_json(Asked(Kind.TEXT, hat["hat"], language, answers=(hat["pixie"],))),
        first_answer=pixie.get("pixie", ""),
        outcome=Outcome.RIGHT if hat == pixie else Outcome.WRONG,
    )


def _level(rating: Rating, rng: Random) -> int:
    return levels.choose_level(
        rating.standing, rating.top_level, rng, at_stake=False, pin=rating.pin, cap=rating.cap
    )


def _pairs(
    entries: Sequence[bank.Entry], topic: str, level: int, language: str, rng: Random
) -> Iterator[Surface]:
    """From the level itself for as long as it gives any, then from each easier one."""
    for wanted in range(level, 0, -1):
        waiting = [entry for entry in entries if entry.level == wanted]
        rng.shuffle(waiting)
        for _ in range(_DRAWS_A_TOPIC):
            if not waiting:
                break
            entry = waiting.pop(0)
            pairs = hat_pairs(entry.question, rng, language)
            source = {"topic": topic, "skill": entry.skill, "key": entry.key, "level": entry.level}
            yield from ({"hat": pair.face, "pixie": pair.value, **source} for pair in pairs)
            if pairs and entry.question.variables:
                waiting.append(entry)


def _is_new(pair: Surface, surfaces: Sequence[Surface], language: str) -> bool:
    def meanings(surface: Surface) -> set[str]:
        return {likeness(surface[side], language) for side in ("hat", "pixie")}

    wanted = meanings(pair)
    return all(wanted.isdisjoint(meanings(other)) for other in surfaces)
