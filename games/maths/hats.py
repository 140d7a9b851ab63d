"""Pairs for the hat game: a short face for the hat, and its value for the pixie."""

import re
from dataclasses import dataclass
from random import Random

from games.maths.answers import shown_answer
from games.maths.drawing import draw, letters_of
from games.maths.formulas import fill
from games.maths.marking import likeness
from games.maths.question import Kind, Question

LONGEST_SURFACE = 16
_ASKING = re.compile(r"^(?:what is|work out|ile to(?: jest)?|oblicz|quanto é|calcula):? ", re.I)
_BLANK_ANSWER = re.compile(r" ?= ?[?_…□.]*$|(?<=[\w)%]) ?[?.]$")


@dataclass(frozen=True)
class HatPair:
    """Two pairs with one `likeness` would let a hat fit two pixies."""

    face: str
    value: str
    likeness: str


def hat_pairs(question: Question, rng: Random, language: str) -> list[HatPair]:
    """The pairs that one draw gives: none, unless both sides are short enough for a hat."""
    if question.kind not in (Kind.NUMBER, Kind.MATCHING) or question.tolerance or question.up_to:
        return []
    asked = draw(question, rng, language)
    if question.kind == Kind.MATCHING:
        sides = list(asked.pairs)
    elif question.face:
        sides = [(fill(question.face, letters_of(question, asked), language), shown_answer(asked))]
    elif question.figure:
        sides = []
    else:
        face = _BLANK_ANSWER.sub("", _ASKING.sub("", " ".join(asked.prompt.split())[:100]))
        sides = [(face, shown_answer(asked))]
    return [
        HatPair(face, value, likeness(value, language))
        for face, value in sides
        if face and face != value and max(len(face), len(value)) <= LONGEST_SURFACE
    ]
