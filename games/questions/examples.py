"""A question in one line of a list, as a pupil might get it."""

from dataclasses import dataclass
from random import Random

from markupsafe import Markup

from games.maths import Asked, Kind, Question, draw, shown_answer
from games.questions.card import in_words, written

LONGEST = 200


@dataclass(frozen=True)
class Example:
    prompt: Markup
    answer: Markup


def example(question: Question, language: str) -> Example:
    """A template is shown with one draw of its numbers, the same each time."""
    asked = draw(question, Random(0), language)
    return Example(written(_cut(asked.prompt)), written(_cut(answer_words(asked))))


def answer_words(asked: Asked) -> str:
    if asked.kind in (Kind.TEXT, Kind.CHOICE):
        return "; ".join(asked.answers)
    answer = in_words(asked.kind, shown_answer(asked))
    return f"{answer} ± {asked.tolerance}" if asked.tolerance else answer


def _cut(text: str) -> str:
    return text if len(text) <= LONGEST else f"{text[:LONGEST]}…"
