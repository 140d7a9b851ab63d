"""What an action caused, in order. No event holds a secret of the game."""

from dataclasses import dataclass
from enum import StrEnum

from games.rules.board import Effect
from games.rules.state import OpenQuestion, Result


@dataclass(frozen=True)
class TurnBegan:
    seat: int


@dataclass(frozen=True)
class Threw:
    seat: int
    dice: tuple[int, ...]
    opening: bool = False


@dataclass(frozen=True)
class OrderSet:
    order: tuple[int, ...]


@dataclass(frozen=True)
class Walked:
    """Square by square. A bounce is a second walk, backwards from the last square."""

    seat: int
    start: int
    end: int


@dataclass(frozen=True)
class Jumped:
    seat: int
    start: int
    end: int


@dataclass(frozen=True)
class Overshot:
    """The finish needs an exact number, so the counter stays."""

    seat: int
    needed: int


@dataclass(frozen=True)
class Counted:
    seat: int
    start: int
    steps: int
    right: bool


@dataclass(frozen=True)
class SquareActed:
    seat: int
    square: int
    effect: Effect
    # None unless the square asked a question.
    right: bool | None = None


@dataclass(frozen=True)
class ThrowsAgain:
    seat: int


@dataclass(frozen=True)
class MissedTurn:
    seat: int
    in_well: bool


class Rescue(StrEnum):
    PASSED = "passed"
    CLIMBED = "climbed"
    LET_GO = "let-go"


@dataclass(frozen=True)
class Freed:
    seat: int
    how: Rescue


@dataclass(frozen=True)
class BootEarned:
    seat: int


@dataclass(frozen=True)
class BootSpent:
    seat: int
    change: int


@dataclass(frozen=True)
class QuestionDue:
    seat: int
    question: OpenQuestion


@dataclass(frozen=True)
class QuestionClosed:
    seat: int
    question: OpenQuestion
    result: Result


@dataclass(frozen=True)
class Picked:
    seat: int
    pixie: int


@dataclass(frozen=True)
class Felt:
    seat: int
    spot: int


@dataclass(frozen=True)
class Claimed:
    seat: int
    spot: int
    pixie: int
    right: bool
    # None when a wrong hat goes back unseen.
    surface: int | None


@dataclass(frozen=True)
class HatPutBack:
    seat: int
    spot: int


@dataclass(frozen=True)
class Skipped:
    seat: int


@dataclass(frozen=True)
class Left:
    seat: int


@dataclass(frozen=True)
class Joined:
    seat: int


@dataclass(frozen=True)
class LastRound:
    pass


@dataclass(frozen=True)
class Finished:
    seat: int
    place: int


@dataclass(frozen=True)
class GameOver:
    # By seat; None for a seat that left.
    places: tuple[int | None, ...]


Event = (
    TurnBegan
    | Threw
    | OrderSet
    | Walked
    | Jumped
    | Overshot
    | Counted
    | SquareActed
    | ThrowsAgain
    | MissedTurn
    | Freed
    | BootEarned
    | BootSpent
    | QuestionDue
    | QuestionClosed
    | Picked
    | Felt
    | Claimed
    | HatPutBack
    | Skipped
    | Left
    | Joined
    | LastRound
    | Finished
    | GameOver
)
