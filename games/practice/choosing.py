"""Which of a topic's questions a pupil gets next, given the level and what came before."""

import zlib
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from games.maths import Asked, draw, levels
from games.questions.bank import Entry

_DRAWS = 6


class Past(NamedTuple):
    """An earlier attempt. A history lists them oldest first."""

    topic: str
    key: str
    missed: bool
    numbers: int


def choose_entry(
    entries: Sequence[Entry], level: int, ceiling: int | None, history: Sequence[Past], rng: Random
) -> Entry:
    """A missed question of this level that is due back, else the one that has waited longest.

    `ceiling` is the teacher's pin or cap, which is passed only if the topic has nothing easier.
    """
    latest = {past.key: (len(history) - index, past) for index, past in enumerate(history)}
    allowed = max(ceiling or 0, min(entry.level for entry in entries))

    def preference(entry: Entry) -> tuple[bool | int, ...]:
        waited, past = latest.get(entry.key, (len(history) + 1, None))
        too_soon = bool(past) and waited < levels.RETURN_GAPS[0]
        due = bool(past and past.missed) and not too_soon
        # A question with no numbers to draw is worth straying from the level not to repeat.
        worn = bool(past and not past.numbers) and not due
        return (
            ceiling is not None and entry.level > allowed,
            worn,
            -waited if worn else 0,
            abs(entry.level - level),
            not due,
            -waited,
        )

    ranked = [(preference(entry), entry) for entry in entries]
    best = min(rank for rank, _ in ranked)
    return rng.choice([entry for rank, entry in ranked if rank == best])


def draw_afresh(entry: Entry, history: Sequence[Past], language: str, rng: Random) -> Asked:
    """With numbers that the pupil has not had lately, or failing that, had longest ago."""
    seen = {past.numbers: index for index, past in enumerate(history) if past.key == entry.key}
    draws = []
    for _ in range(_DRAWS):
        asked = draw(entry.question, rng, language)
        if not asked.values or numbers_in(asked) not in seen:
            return asked
        draws.append(asked)
    return min(draws, key=lambda asked: seen[numbers_in(asked)])


def numbers_in(asked: Asked) -> int:
    return zlib.crc32(repr(asked.values).encode()) if asked.values else 0
