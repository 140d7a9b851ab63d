"""What a teacher can do to a session, or to one of its tables."""

from collections.abc import Callable

from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext as _

from games.play import dealing, questions, seats
from games.play.live_table import LiveTable
from games.play.models import GameSession, Player, Status
from games.play.moves import move
from games.play.refusals import Refused
from games.play.turns import number
from games.practice import answering
from games.rules import actions, practice
from games.rules.errors import StaleAction


def pause(session: GameSession, tables: list[LiveTable]) -> None:
    session.status = Status.PAUSED


def resume(session: GameSession, tables: list[LiveTable]) -> None:
    if session.status == Status.PAUSED:
        free_yesterdays_names(tables)
    session.status = Status.PLAYING
    for live in tables:
        live.table.turn_began_at = timezone.now()


def free_yesterdays_names(tables: list[LiveTable]) -> None:
    """On another day the tablets are in other hands."""
    today = timezone.localdate()
    for live in tables:
        for player in live.players:
            if player.tablet and timezone.localdate(player.tablet.heard_at) < today:
                seats.release_tablet(live, player)


def free_all_names(session: GameSession, tables: list[LiveTable]) -> None:
    for live in tables:
        for player in live.players:
            seats.release_tablet(live, player)


def finish_up(session: GameSession, tables: list[LiveTable]) -> None:
    session.finishing = True
    for live in tables:
        if live.running:
            move(live, actions.FinishUp())


def play_on(session: GameSession, tables: list[LiveTable]) -> None:
    session.finishing = False


def end(session: GameSession, tables: list[LiveTable]) -> None:
    for live in tables:
        if live.running:
            move(live, actions.Stop())
    answering.close_session(session.pk)
    free_all_names(session, tables)
    session.status = Status.ENDED
    session.ended_at = timezone.now()


def start(live: LiveTable, form: QueryDict) -> None:
    dealing.start_game(live, number(form, "game"))


def skip(live: LiveTable, form: QueryDict) -> None:
    state = live.running
    meant = (number(form, "game"), number(form, "turn"))
    if state is None or meant != (live.table.game_number, state.turn):
        raise Refused(_("That turn is over already, so nothing was skipped."))
    move(live, actions.Skip(state.turn))


def close_question(live: LiveTable, form: QueryDict) -> None:
    """A team is marked on those who have answered."""
    state = live.running
    question = state and practice.question_for(state, state.current)
    if not (state and question) or question.number != number(form, "question"):
        raise StaleAction
    result = questions.seat_result(live, live.seat_at(state.current), question)
    move(live, actions.Answer(state.current, question.number, result))


def free_name(live: LiveTable, form: QueryDict) -> None:
    tablet_id = _player(live, form).tablet_id
    for player in live.on_tablet(tablet_id) if tablet_id else []:
        seats.release_tablet(live, player)


def take_out(live: LiveTable, form: QueryDict) -> None:
    player = _player(live, form)
    seats.release_tablet(live, player)
    seats.stand_up(live, player)


def add_computer(live: LiveTable, form: QueryDict) -> None:
    if len(live.occupied) != number(form, "seats"):
        raise StaleAction
    seats.add_computer(live)


def remove_computer(live: LiveTable, form: QueryDict) -> None:
    if live.running and len(live.occupied) == 2:
        raise Refused(_("Nobody plays alone. Seat another pupil here first."))
    for seat in seats.computers(live):
        if seat.pk == number(form, "seat"):
            seats.vacate(live, seat)


def _player(live: LiveTable, form: QueryDict) -> Player:
    for player in live.players:
        if player.pk == number(form, "player") and player.student_id:
            return player
    raise StaleAction


SESSION_CONTROLS: dict[str, Callable[[GameSession, list[LiveTable]], None]] = {
    "pause": pause,
    "resume": resume,
    "free-all": free_all_names,
    "finish-up": finish_up,
    "play-on": play_on,
    "end": end,
}
TABLE_CONTROLS: dict[str, Callable[[LiveTable, QueryDict], None]] = {
    "start": start,
    "skip": skip,
    "close-question": close_question,
    "free-name": free_name,
    "take-out": take_out,
    "add-computer": add_computer,
    "remove-computer": remove_computer,
}
