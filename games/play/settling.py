"""What follows an action by itself, until the table is waiting for a person again."""

from contextlib import suppress

from games.play import chance, questions, seats
from games.play.live_table import LiveTable
from games.play.models import Seat, SeatKind, Status
from games.play.moves import move
from games.rules import computer, practice, views
from games.rules.actions import Action, Answer, Join, Stop
from games.rules.engine import State
from games.rules.errors import WaitForNextGame
from games.rules.race_state import Race

# Computers left alone on a very long board are stopped, not waited for.
MOST_STEPS = 3000


def settle(live: LiveTable) -> None:
    _deal_in_latecomers(live)
    if live.session.status != Status.PLAYING:
        return
    for _ in range(MOST_STEPS):
        action = _next_action(live, live.state) if live.state else None
        if action is None:
            return
        move(live, action)
    move(live, Stop())


def _deal_in_latecomers(live: LiveTable) -> None:
    if isinstance(live.running, Race) and seats.needs_opponent(live):
        seats.add_computer(live)
    for seat in live.seats:
        state = live.running
        if state and live.is_ready(seat) and (seat.index is None or seat.index in state.left):
            with suppress(WaitForNextGame):
                index = len(state.order) if seat.index is None else seat.index
                move(live, Join(index))
                seats.deal_in(live, seat, index)


def _next_action(live: LiveTable, state: State) -> Action | None:
    for seat in live.seats:
        if seat.index is not None and seat.index not in state.left:
            if seat.kind == SeatKind.COMPUTER:
                action = computer.choose(views.view(state, seat.index), chance.rng)
            else:
                action = _finished_question(live, state, seat, seat.index)
            if action:
                return action
    return None


def _finished_question(live: LiveTable, state: State, seat: Seat, index: int) -> Answer | None:
    for question in (practice.question_for(state, index), state.questions[index]):
        if question and not questions.still_working(live, seat, question):
            return Answer(index, question.number, questions.seat_result(live, seat, question))
    return None
