"""The row of players: each seat's counter, name and standing."""

from dataclasses import dataclass

from games.play.live_table import LiveTable
from games.play.models import Seat
from games.play.screens.names import seat_name
from games.rules.hats import Hats
from games.rules.race_state import Race


@dataclass
class Chip:
    seat_id: int
    name: str
    counter: str
    ready: bool
    to_play: bool = False
    place: int | None = None
    square: int | None = None
    score: int | None = None
    boots: int = 0
    waiting: bool = False


def chips(live: LiveTable) -> list[Chip]:
    """In order of play, then those who are not in the game yet."""
    order = live.state.order if live.state else ()
    seats = sorted(
        live.occupied,
        key=lambda seat: order.index(seat.index) if seat.index in order else len(order),
    )
    return [_chip(live, seat) for seat in seats]


def _chip(live: LiveTable, seat: Seat) -> Chip:
    chip = Chip(seat.pk, seat_name(live, seat), seat.counter, live.is_ready(seat))
    state = live.state
    if state is None or seat.index is None or seat.index in state.left:
        return chip
    chip.to_play = not state.over and state.current == seat.index
    chip.place = state.places[seat.index]
    if isinstance(state, Race):
        counter = state.counters[seat.index]
        chip.square, chip.boots = counter.square, counter.boots
        chip.waiting = bool(counter.waits or counter.in_well)
    elif isinstance(state, Hats):
        chip.score = state.scores[seat.index]
    return chip
