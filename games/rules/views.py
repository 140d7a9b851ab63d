"""What one seat, or an onlooker, may see. A view lists what it shows."""

from dataclasses import dataclass
from typing import overload

from games.rules import practice, race
from games.rules.board import Board
from games.rules.hats import Hats
from games.rules.race_state import Counter, Race
from games.rules.state import OpenQuestion, Options, Phase


@dataclass(frozen=True)
class TableView:
    seat: int | None
    options: Options
    phase: Phase
    turn: int
    round: int
    current: int
    order: tuple[int, ...]
    left: tuple[int, ...]
    places: tuple[int | None, ...]
    # The viewer's own.
    question: OpenQuestion | None


@dataclass(frozen=True)
class RaceView(TableView):
    board: Board
    counters: tuple[Counter, ...]
    dice: tuple[int, ...]
    steps: int
    boot_choices: dict[int, int]


@dataclass(frozen=True)
class Sighting:
    spot: int
    surface: int
    round: int


@dataclass(frozen=True)
class HatsView(TableView):
    owners: tuple[int | None, ...]
    winners: tuple[int | None, ...]
    scores: tuple[int, ...]
    spots: tuple[int, ...]
    held: int | None
    # The held hat's surface, for its holder alone.
    surface: int | None
    # A wrong claim, which everyone sees.
    shown: Sighting | None
    claimable: tuple[int, ...]
    # What the viewer has seen before: for the computer player. Children use their heads.
    memory: tuple[Sighting, ...]


@overload
def view(state: Race, seat: int | None) -> RaceView: ...
@overload
def view(state: Hats, seat: int | None) -> HatsView: ...
def view(state: Race | Hats, seat: int | None) -> RaceView | HatsView:
    table = (
        seat,
        state.options,
        state.phase,
        state.turn,
        state.round,
        state.current,
        state.order,
        state.left,
        state.places,
        None if seat is None else practice.question_for(state, seat),
    )
    if isinstance(state, Race):
        choices = race.boot_choices(state)
        return RaceView(*table, state.board, state.counters, state.dice, state.steps, choices)
    spots, held, shown = state.spots, state.held, state.shown
    return HatsView(
        *table,
        owners=state.owners,
        winners=state.winners,
        scores=state.scores,
        spots=spots,
        held=held,
        surface=state.surfaces[held] if held is not None and seat == state.current else None,
        shown=None if shown is None else Sighting(shown, state.surfaces[shown], state.round),
        claimable=() if seat is None else state.claimable(seat),
        memory=tuple(
            Sighting(spot, state.surfaces[spot], state.seen[seat][spot])
            for spot in spots
            if seat is not None and state.seen[seat][spot]
        ),
    )
