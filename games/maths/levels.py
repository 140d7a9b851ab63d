"""Each pupil's level in a skill: an Elo-style rating that aims at 75% right first time.

A rating is measured in levels: 2.4 is where the pupil is expected to get 75% right, and is served
as a mix of levels 2 and 3. Nothing here knows how long an answer took.
"""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from random import Random
from typing import TypeVar

T = TypeVar("T", bound=Hashable)

TARGET = 0.75
# The log-odds of a right answer that one level is taken to cost.
LEVEL_GAP = 0.6
# A pupil starts this far below the level for the class's age, to begin with success.
GENTLE_START = 1.0
# How far an answer moves a rating: far at first, less as the evidence grows.
FIRST_STEP = 2.4
SETTLING = 0.18
LAST_STEP = 0.25
# Room past the first and last levels, so that one answer does not pull a pupil off them.
MARGIN = 1.0
ENOUGH_ANSWERS = 5
# A missed topic returns as the third question after, and then as the seventh after that.
RETURN_GAPS = (3, 7)
HISTORY = 40


@dataclass(frozen=True)
class Rating:
    value: float
    answers: int
    # The same, from only those answers that could win something on the board. It sets the level of
    # such questions, so being wrong on purpose where it costs nothing makes none of them easier.
    stake_value: float
    stake_answers: int
    highest_right: int


def first_rating(age: int, levels: int, ages: tuple[int, int]) -> Rating:
    """`ages` are those that the skill's first and last levels are meant for."""
    youngest, oldest = ages
    along = (age - youngest) / (oldest - youngest) if oldest > youngest else 0.5 + age - youngest
    value = _within(1 + _within(along, 0, 1) * (levels - 1) - GENTLE_START, 1, levels)
    return Rating(value, 0, value, 0, 0)


def choose_level(
    rating: Rating,
    levels: int,
    rng: Random,
    *,
    at_stake: bool,
    pin: int | None = None,
    cap: int | None = None,
) -> int:
    """One of the two levels beside the rating, the nearer more often."""
    if pin is not None:
        return max(1, min(pin, levels))
    value = rating.stake_value if at_stake else rating.value
    return max(1, min(math.floor(value + rng.random()), levels, cap or levels))


def rate(rating: Rating, level: int, levels: int, *, right: bool, at_stake: bool) -> Rating:
    """The rating after one answer. `right` means right first time."""
    stake_value = rating.stake_value
    if at_stake:
        stake_value = _moved(stake_value, rating.stake_answers, level, levels, right)
    return Rating(
        value=_moved(rating.value, rating.answers, level, levels, right),
        answers=rating.answers + 1,
        stake_value=stake_value,
        stake_answers=rating.stake_answers + at_stake,
        highest_right=max(rating.highest_right, level if right else 0),
    )


def level_reached(rating: Rating) -> int | None:
    """None while there are too few answers to tell; never above a level answered rightly."""
    if rating.answers < ENOUGH_ANSWERS:
        return None
    return max(1, min(math.floor(rating.value + 0.5), rating.highest_right))


def choose_topic(topics: Sequence[T], history: Sequence[tuple[T, bool]], rng: Random) -> T:
    """A missed topic that is due back, else the one that has waited longest.

    `history` is the pupil's last `HISTORY` answers, oldest first: (topic, right first time).
    """
    waited = dict.fromkeys(topics, len(history) + 1)
    returns: dict[T, int] = {}
    for index, (topic, right) in enumerate(history):
        if topic in waited:
            waited[topic] = len(history) - index
            returns[topic] = returns.get(topic, len(RETURN_GAPS)) + 1 if right else 0
    due = [
        topic
        for topic, made in returns.items()
        if made < len(RETURN_GAPS) and waited[topic] >= RETURN_GAPS[made]
    ]
    # Returns never come twice running, or a few hard topics would crowd out all the others.
    if not due or _was_return(history):
        due = list(waited)
    longest = max(waited[topic] for topic in due)
    return rng.choice([topic for topic in due if waited[topic] == longest])


def _was_return(history: Sequence[tuple[T, bool]]) -> bool:
    earlier = [right for topic, right in history[:-1] if topic == history[-1][0]]
    return bool(earlier) and not earlier[-1]


def _moved(value: float, answers: int, level: int, levels: int, right: bool) -> float:
    odds = TARGET / (1 - TARGET) * math.exp(LEVEL_GAP * (value - level))
    step = max(FIRST_STEP / (1 + SETTLING * answers), LAST_STEP)
    return _within(value + step * (right - odds / (1 + odds)), 1 - MARGIN, levels + MARGIN)


def _within(value: float, least: float, most: float) -> float:
    return max(least, min(value, most))
