"""Whom a table is waiting for, and whether they are still there."""

from datetime import timedelta

from django.utils import timezone

from games.play import questions
from games.play.live_table import LiveTable
from games.play.models import Player, Status
from games.rules import practice

# A tablet that its table is waiting for reports in well within the time that counts as silence.
REPORT_EVERY = timedelta(seconds=20)
SILENT_AFTER = timedelta(seconds=60)


def awaited(live: LiveTable) -> list[Player]:
    state = live.running
    if state is None or live.session.status != Status.PLAYING:
        return []
    seat = live.seat_at(state.current)
    if question := practice.holding_up(state):
        return questions.still_working(live, seat, question)
    thrower = live.thrower(seat)
    return [thrower] if thrower else []


def waited(live: LiveTable) -> timedelta:
    return timezone.now() - live.table.turn_began_at


def unheard_for(live: LiveTable, player: Player) -> timedelta:
    if player.tablet is None or player.away:
        return timedelta.max
    return min(waited(live), timezone.now() - player.tablet.heard_at)


def dropped_out(live: LiveTable) -> list[Player]:
    """The awaited pupils, if none of their tablets is awake. A slow worker is never here."""
    players = awaited(live)
    return players if all(unheard_for(live, player) > SILENT_AFTER for player in players) else []
