"""The state of a race."""

from dataclasses import dataclass

from games.rules.board import Board
from games.rules.state import Frozen, Game, put


@dataclass(frozen=True)
class Counter(Frozen):
    square: int
    waits: int = 0
    in_well: bool = False
    # Right answers given towards climbing out of the well.
    rungs: int = 0
    boots: int = 0


@dataclass(frozen=True, kw_only=True)
class Race(Game):
    board: Board
    counters: tuple[Counter, ...]
    # The latest throw, and the steps that it is worth after any boot.
    dice: tuple[int, ...] = ()
    steps: int = 0
    # The seats still throwing for their place in the order, the next to throw first.
    unordered: tuple[int, ...] = ()

    @property
    def positions(self) -> tuple[int, ...]:
        return tuple(counter.square for counter in self.counters)

    @property
    def counter(self) -> Counter:
        return self.counters[self.current]

    def with_counter(self, seat: int, **changes: object) -> "Race":
        return self.but(counters=put(self.counters, seat, self.counters[seat].but(**changes)))
