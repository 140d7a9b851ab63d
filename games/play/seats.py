"""One table's seats: who sits down, who leaves, and the computer player."""

from django.utils.translation import gettext as _

from games.art import COUNTERS
from games.play import catalogue, questions
from games.play.live_table import LiveTable
from games.play.models import Arrangement, Player, Seat, SeatKind
from games.play.moves import move
from games.play.refusals import Refused
from games.rules.actions import Leave, Stop


def free_counters(live: LiveTable) -> list[str]:
    taken = {seat.counter for seat in live.seats}
    return [counter for counter in COUNTERS if counter not in taken]


def has_room(live: LiveTable) -> bool:
    most = catalogue.most_seats(live.session.game, in_teams=live.session.in_teams)
    return len(live.occupied) < most


def computers(live: LiveTable) -> list[Seat]:
    return [seat for seat in live.occupied if seat.kind == SeatKind.COMPUTER]


def needs_opponent(live: LiveTable) -> bool:
    """Nobody plays alone."""
    state = live.running
    return bool(state and len(state.order) - len(state.left) == 1 and len(live.occupied) == 1)


def add_computer(live: LiveTable) -> Seat:
    if not has_room(live):
        raise Refused(_("This table is full."))
    return _new_seat(live, SeatKind.COMPUTER, free_counters(live)[-1])


def deal_in(live: LiveTable, seat: Seat, index: int) -> None:
    seat.index = index
    seat.save(update_fields=["index"])
    for player in live.members(seat):
        if player.tablet_id or live.session.arrangement == Arrangement.FRONT:
            live.update(player, attended=True)


def sit_down(live: LiveTable, player: Player) -> None:
    """Give a pupil a seat of their own. A computer gives up its seat at a full table."""
    if not has_room(live):
        if not computers(live):
            raise Refused(_("Table %(number)s is full.") % {"number": live.table.number})
        vacate(live, computers(live)[-1])
    former = (seat for seat in live.seats if seat.pk == player.former_seat_id)
    join_seat(live, player, next(former, None) or _new_seat(live, SeatKind.PUPIL, ""))
    if live.session.arrangement == Arrangement.SHARED:
        shared = next(filter(None, (other.tablet for other in live.players)), None)
        live.update(player, tablet=shared)


def join_seat(live: LiveTable, player: Player, seat: Seat) -> None:
    live.players.append(player)
    live.update(player, seat=seat, former_seat=None)


def stand_up(live: LiveTable, player: Player) -> None:
    """Take a pupil from their seat. Their own tablet stays with them."""
    seat = live.seat_of(player)
    questions.close_all(player)
    if live.session.shares_tablets:
        release_tablet(live, player)
    live.players.remove(player)
    live.update(player, question=None, square_question=None, feedback=None, away=False)
    live.update(player, seat=None, former_seat=seat)
    if not live.members(seat):
        vacate(live, seat)


def release_tablet(live: LiveTable, player: Player) -> None:
    if player.tablet_id and live.on_tablet(player.tablet_id) == [player]:
        live.released_tablets.add(player.tablet_id)
    live.update(player, tablet=None)


def vacate(live: LiveTable, seat: Seat) -> None:
    if seat.kind != SeatKind.TEAM:
        seat.counter = ""
        seat.save(update_fields=["counter"])
    state = live.running
    if state and seat.index is not None and seat.index not in state.left:
        move(live, Leave(seat.index))
        people = (other for other in live.occupied if other.kind != SeatKind.COMPUTER)
        if live.running and all(other.index is None for other in people):
            move(live, Stop())


def _new_seat(live: LiveTable, kind: SeatKind, counter: str) -> Seat:
    seat = Seat.objects.create(table=live.table, kind=kind, counter=counter)
    live.seats.append(seat)
    return seat
