"""Starting a game at a table."""

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from games.play import broadcasting, chance, moves, questions, seats
from games.play.live_table import LiveTable
from games.play.models import ALL_TABLES, JOIN_CODE, GameSession, Mode, Seat, SeatKind, Table
from games.play.refusals import Refused
from games.practice import hat_pairs
from games.rules import hats, race, state
from games.rules.errors import StaleAction


def start_game(live: LiveTable, game_number: int, youngest_seat_id: int | None = None) -> None:
    """`game_number` is the count of games that the screen knew of, so a repeat starts nothing."""
    if game_number != live.table.game_number or live.running:
        raise StaleAction
    if live.session.finishing:
        raise Refused(_("That was the last game for today."))
    ready = _ready_seats(live)
    first = _first_seat(live, ready, youngest_seat_id)
    for player in live.players:
        questions.close_all(player)
        live.update(player, question=None, square_question=None, feedback=None)
    Seat.objects.filter(table=live.table).update(index=None)
    for seat in live.seats:
        seat.index = None
    for index, seat in enumerate(ready):
        seats.deal_in(live, seat, index)

    session = live.session
    options = state.Options(
        mode=state.Mode(session.mode),
        shared_tablet=session.shares_tablets,
        counting=session.count_moves,
        easy=session.easy_hats,
    )
    if live.board:
        moves.begin(live, *race.start(live.board, len(ready), first, options))
    else:
        live.table.surfaces = _surfaces(live)
        shuffle = chance.rng.sample(hats.PIXIES, len(hats.PIXIES))
        moves.begin(live, *hats.start(shuffle, len(ready), first, options))
    if session.featured == JOIN_CODE and live.table.game_number == 1:
        _show_the_tables(live)


def asks_for_youngest(live: LiveTable) -> bool:
    """Only before a table's first game: after it, the table has told us."""
    by_age = live.board and live.board.opening_throws and not live.session.in_teams
    return bool(by_age and live.state is None)


def _ready_seats(live: LiveTable) -> list[Seat]:
    ready = [seat for seat in live.seats if live.is_ready(seat)]
    if all(seat.kind == SeatKind.COMPUTER for seat in ready):
        raise Refused(_("Nobody at this table is ready yet."))
    if len(ready) == 1:
        if not seats.has_room(live):
            raise Refused(_("Wait for one more player."))
        ready.append(seats.add_computer(live))
    return ready


def _first_seat(live: LiveTable, ready: list[Seat], youngest_seat_id: int | None) -> int:
    if live.board and live.board.opening_throws and not live.session.in_teams:
        youngest = live.seat_at(live.state.order[0]).pk if live.state else youngest_seat_id
        return next((index for index, seat in enumerate(ready) if seat.pk == youngest), 0)
    return live.table.game_number % len(ready)


def _surfaces(live: LiveTable) -> list[hat_pairs.Surface]:
    if live.session.mode == Mode.PRINTED:
        return hat_pairs.patterns()
    pupils = [player.student_id for player in live.players if player.student_id]
    return hat_pairs.deal(live.lesson, pupils, live.session.language, chance.rng)


def _show_the_tables(live: LiveTable) -> None:
    """The projector keeps the code large until half of the tables are playing."""
    tables = Table.objects.filter(session=live.session)
    playing = 1 + tables.filter(game_number__gt=0).count()
    if 2 * playing >= tables.count():
        sessions = GameSession.objects.filter(pk=live.session.pk)
        sessions.update(featured=ALL_TABLES, version=F("version") + 1)
        live.session.refresh_from_db(fields=["featured", "version"])
        transaction.on_commit(lambda: broadcasting.session_changed(live.session), robust=True)
