"""The row of players: each seat's counter, name and standing."""

from functools import partial
from typing import NamedTuple

from games.play.live_table import LiveTable
from games.play.models import Seat
from games.play.screens.names import seat_name
from games.rules.hats import Hats


class Chip(NamedTuple):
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


def chips(live: LiveTable) -> tuple[Chip, ...]:
    """In order of play, then those who are not in the game yet."""
    order = live.state.order if live.state else ()
    seats = sorted(
        live.occupied,
        key=lambda seat: order.index(seat.index) if seat.index in order else len(order),
    )
    return tuple(_chip(live, seat) for seat in seats)


def _chip(live: LiveTable, seat: Seat) -> Chip:
    chip = partial(Chip, seat.pk, seat_name(live, seat), seat.counter, live.is_ready(seat))
    state, index = live.state, seat.index
    if state is None or index is None or index in state.left:
        return chip()
    to_play, place = not state.over and state.current == index, state.places[index]
    if isinstance(state, Hats):
        return chip(to_play, place, score=state.scores[index])
    counter = state.counters[index]
    waiting = bool(counter.waits or counter.in_well)
    return chip(to_play, place, counter.square, boots=counter.boots, waiting=waiting)
