"""A race board as data."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

# Text by language code, such as {"en": "The castle"}.
Text = Mapping[str, str]


class Finish(StrEnum):
    EXACT = "exact"
    PASS = "pass"
    BOUNCE = "bounce"


class Path(StrEnum):
    WINDING = "winding"
    SPIRAL = "spiral"


@dataclass(frozen=True)
class Effect:
    """What a square does. The empty effect does nothing."""

    go_to: int | None = None
    # Squares forward; negative goes back.
    by: int = 0
    wait: int = 0
    again: bool = False
    well: bool = False


NOTHING = Effect()


@dataclass(frozen=True)
class Ask:
    """A question square: one question of the bank by its key, else one from a skill or set."""

    right: Effect
    wrong: Effect
    question: str = ""
    skill: str = ""
    question_set: int | None = None


@dataclass(frozen=True)
class Square:
    picture: str = ""
    story: Text = field(default_factory=dict)
    effect: Effect = NOTHING
    ask: Ask | None = None


@dataclass(frozen=True)
class Board:
    squares: int
    name: Text = field(default_factory=dict)
    start: int = 1
    dice: int = 1
    finish: Finish = Finish.EXACT
    six_again: bool = False
    opening_throws: bool = False
    # Whether the others play on for places after the first win.
    play_on: bool = False
    path: Path = Path.WINDING
    # The landscape behind the path: "kingdom" or "lagoon".
    scenery: str = "kingdom"
    special: Mapping[int, Square] = field(default_factory=dict)
