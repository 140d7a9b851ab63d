"""A table as its teacher sees it: who is there, who holds it up, and who is stuck on what."""

from datetime import timedelta
from typing import NamedTuple

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from markupsafe import Markup

from classrooms.formatting import joined
from games.play import questions, seats, waiting
from games.play.live_table import LiveTable
from games.play.models import Arrangement, Player, SeatKind, Status
from games.play.screens.names import player_name
from games.play.screens.rendering import remembered, table_source, versioned
from games.play.screens.tablet import TableScreens
from games.play.screens.turn_bar import whose_turn, winners
from games.rules import practice

HELD_UP_AFTER = timedelta(seconds=60)
STUCK_AFTER = timedelta(minutes=2)
MISSES_THAT_WORRY = 2


class WhichTable(NamedTuple):
    session_id: int
    id: int
    number: int


class Stuck(NamedTuple):
    why: str
    prompt: str
    typed: str
    mistake: str


class Pupil(NamedTuple):
    player_id: int
    student_id: int
    name: str
    joined: bool
    away: bool
    stuck: Stuck | None


def card(screens: TableScreens) -> Markup:
    live = screens.live
    session, running = live.session, live.running
    in_teams = running if session.arrangement == Arrangement.TEAMS else None
    question = in_teams and practice.holding_up(in_teams)
    table = WhichTable(session.pk, live.table.pk, live.table.number)
    seat_kinds = {seat.pk: seat.kind for seat in live.seats}
    return remembered(
        "dashboard_card",
        table=table,
        in_teams=session.in_teams,
        game=live.table.game_number,
        turn=running.turn if running else None,
        heading=_heading(live),
        held_up=_held_up(live),
        can_start=not running and not session.finishing and _has_somebody_ready(live),
        again=live.state is not None,
        team_question=question.number if question else None,
        has_room=seats.has_room(live),
        seats=tuple(
            remembered(
                "dashboard_seat",
                table=table,
                chip=chip._replace(boots=0, waiting=False),
                kind=seat_kinds[chip.seat_id],
                pupils=_pupils(live, chip.seat_id),
                needs_tablets=session.arrangement != Arrangement.FRONT,
            )
            for chip in screens.common().chips
        ),
    )


def _pupils(live: LiveTable, seat_id: int) -> tuple[Pupil, ...]:
    return tuple(
        Pupil(each.pk, pupil.pk, pupil.name, bool(each.tablet_id), each.away, _stuck(live, each))
        for each in live.players
        if each.seat_id == seat_id and (pupil := each.student)
    )


def card_partial(screens: TableScreens) -> str:
    table = screens.live.table
    return versioned(table_source(table.pk), table.version, card(screens))


def _has_somebody_ready(live: LiveTable) -> bool:
    return any(live.is_ready(seat) and seat.kind != SeatKind.COMPUTER for seat in live.seats)


def _heading(live: LiveTable) -> str:
    if live.state:
        return winners(live, live.state) if live.state.over else whose_turn(live, live.state)
    if live.session.arrangement == Arrangement.FRONT:
        return _("Not started yet")
    return _("%(joined)s of %(pupils)s joined") % {
        "joined": sum(bool(player.tablet_id) for player in live.players),
        "pupils": len(live.players),
    }


def _held_up(live: LiveTable) -> str:
    if missing := waiting.dropped_out(live):
        names = joined(player_name(live, player) for player in missing)
        return _("Held up: no sign of %(names)s.") % {"names": names}
    awaited = waiting.awaited(live)
    if not awaited or waiting.waited(live) < HELD_UP_AFTER:
        return ""
    minutes = waiting.waited(live) // timedelta(minutes=1)
    return ngettext(
        "Held up for %(minutes)s minute by %(names)s.",
        "Held up for %(minutes)s minutes by %(names)s.",
        minutes,
    ) % {"minutes": minutes, "names": joined(player_name(live, player) for player in awaited)}


def _stuck(live: LiveTable, player: Player) -> Stuck | None:
    attempt = questions.open_attempt(player)
    playing = live.session.status == Status.PLAYING
    if attempt and attempt.first_answer:
        why = _("On a second try")
    elif player.misses_in_a_row >= MISSES_THAT_WORRY:
        attempt = player.feedback or attempt or player.question
        why = _("Missed in a row: %(count)s") % {"count": player.misses_in_a_row}
    elif attempt and playing and timezone.now() - attempt.asked_at > STUCK_AFTER:
        why = _("Thinking for a long time")
    else:
        return None
    if attempt is None:
        return None
    return Stuck(why, attempt.asked["prompt"], attempt.first_answer, attempt.mistake_name)
