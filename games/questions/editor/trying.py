"""Trying a draft as a pupil would, and seeing samples of it. Nothing is stored."""

from dataclasses import dataclass, replace
from random import Random

from django.http import QueryDict

from games.maths import Asked, Kind, Mistake, Question, draw, judge, shown_answer
from games.questions.card import in_words, nudge_words, typed_from

SAMPLES = 10


@dataclass(frozen=True)
class Trial:
    """Where a try has got to: "open", "second", "right" or "shown"."""

    stage: str = "open"
    typed: str = ""
    told: str = ""
    mistake: Mistake | None = None


def trial(asked: Asked, posted: QueryDict, *, fallback_hint: str) -> Trial:
    stage = posted.get("stage")
    if stage not in ("open", "second") or "again" in posted:
        return Trial()
    if "show" in posted:
        return Trial("shown")
    typed = typed_from(posted, asked)
    verdict = judge(asked, typed)
    if verdict.nudge:
        return Trial(stage, typed, nudge_words(verdict.nudge))
    if verdict.correct:
        return Trial("right")
    if stage == "second":
        return Trial("shown", mistake=verdict.mistake)
    hint = (verdict.mistake and verdict.mistake.hint) or asked.hint or fallback_hint
    return Trial("second", told=hint, mistake=verdict.mistake)


def samples(question: Question, seed: int, language: str) -> list[Asked]:
    """Different ones first: they repeat only if the letters allow few."""
    rng = Random(seed)
    drawn = [draw(question, rng, language) for _ in range(4 * SAMPLES)]
    different = list({asked.values: asked for asked in drawn}.values())
    return (different + drawn)[:SAMPLES]


def wrong_answers(asked: Asked) -> list[tuple[str, str]]:
    """Each misconception's name and answer, written as the right answer is."""
    if asked.kind != Kind.NUMBER:
        return [(each.name, in_words(asked.kind, each.answer)) for each in asked.mistakes]
    return [
        (each.name, shown_answer(replace(asked, answers=(each.answer,), up_to="")))
        for each in asked.mistakes
    ]
