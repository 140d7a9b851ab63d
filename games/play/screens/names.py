"""What the screens call seats, counters and surfaces."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.play.live_table import LiveTable
from games.play.models import Player, Seat, SeatKind

COUNTER_NAMES = {
    "circle": pgettext_lazy("counter", "Circle"),
    "square": pgettext_lazy("counter", "Square"),
    "triangle": pgettext_lazy("counter", "Triangle"),
    "star": pgettext_lazy("counter", "Star"),
    "heart": pgettext_lazy("counter", "Heart"),
    "diamond": pgettext_lazy("counter", "Diamond"),
    "moon": pgettext_lazy("counter", "Moon"),
    "flower": pgettext_lazy("counter", "Flower"),
}
TEAM_NAMES = {
    "circle": gettext_lazy("Team Circle"),
    "square": gettext_lazy("Team Square"),
    "triangle": gettext_lazy("Team Triangle"),
    "star": gettext_lazy("Team Star"),
}


def player_name(live: LiveTable, player: Player) -> str:
    return player.student.name if player.student else seat_name(live, live.seat_of(player))


def seat_name(live: LiveTable, seat: Seat) -> str:
    if seat.kind == SeatKind.TEAM:
        return str(TEAM_NAMES[seat.counter])
    if seat.kind == SeatKind.COMPUTER:
        return _("Computer")
    for player in live.members(seat):
        return player.student.name if player.student else _("Teacher")
    return _("A player")


def name_at(live: LiveTable, index: int) -> str:
    return seat_name(live, live.seat_at(index))


def thrower_name(live: LiveTable, index: int) -> str:
    """With no tablets, a team's pupils still take turns at the front."""
    seat = live.seat_at(index)
    thrower = live.thrower(seat)
    if thrower and thrower.student:
        return thrower.student.name
    pupils = [player.student.name for player in live.members(seat) if player.student]
    return pupils[seat.turns % len(pupils)] if pupils else seat_name(live, seat)
