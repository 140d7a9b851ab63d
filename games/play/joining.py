"""Which tablet serves which pupils."""

import hashlib
import secrets
from dataclasses import dataclass

from django.conf import settings
from django.db import IntegrityError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms.sql import fetch
from games.play import controls, seats
from games.play.changing import changing, changing_session
from games.play.models import Arrangement, GameSession, Player, Status, Table, Tablet
from games.play.refusals import Refused

COOKIE = "carabas_tablet"
COOKIE_SECONDS = 7 * 24 * 60 * 60
# Written out because every action starts with it: see `games.practice.rows`.
_PLACE = """
    SELECT tablet_id, table_id FROM play_tablet
    JOIN play_player ON tablet_id = play_tablet.id JOIN play_seat ON seat_id = play_seat.id
    WHERE "key" = %s ORDER BY play_player.id LIMIT 1
"""


@dataclass(frozen=True)
class Place:
    tablet_id: int
    table_id: int


def cookie_of(request: HttpRequest) -> str:
    """A tablet gets its cookie before it takes a name, so that taking it twice is harmless."""
    return request.COOKIES.get(COOKIE) or secrets.token_urlsafe(24)


def give_cookie(response: HttpResponse, cookie: str) -> HttpResponse:
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(
        COOKIE, cookie, COOKIE_SECONDS, secure=secure, httponly=True, samesite="Lax"
    )
    return response


def _key(cookie: str) -> str:
    return hashlib.sha256(cookie.encode(errors="replace")).hexdigest()


def place_of(cookie: str | None) -> Place | None:
    if not cookie:
        return None
    return next((Place(*found) for found in fetch(_PLACE, [_key(cookie)])), None)


def joinable_sessions() -> QuerySet[GameSession]:
    return (
        GameSession.objects.filter(classroom__isnull=False)
        .exclude(status=Status.ENDED)
        .exclude(arrangement=Arrangement.FRONT)
        .select_related("classroom")
        .defer("board")
    )


def reopen_after_a_night(session: GameSession) -> None:
    midnight = timezone.localtime().replace(hour=0, minute=0, second=0, microsecond=0)
    if session.status == Status.PAUSED and session.tablets.filter(heard_at__lt=midnight).exists():
        with changing_session(session.pk) as (_session, tables):
            controls.free_yesterdays_names(tables)


def take_name(cookie: str, wanted: Player) -> None:
    """On a shared tablet, one pupil's name brings their whole table."""
    if wanted.tablet and wanted.tablet.key == _key(cookie):
        return
    if wanted.seat is None:
        raise Refused(_("Ask your teacher for a seat."))
    if wanted.tablet is None:
        leave(cookie)
    with changing(wanted.seat.table_id) as live:
        player = next((player for player in live.players if player.pk == wanted.pk), None)
        if player is None or live.session.status == Status.ENDED:
            raise Refused(_("Ask your teacher for a seat."))
        if player.tablet:
            if player.tablet.key == _key(cookie):
                return
            raise Refused(_("That name is in use on another tablet. Ask your teacher to free it."))
        tablet = _new_tablet(live.session, cookie)
        shared = live.session.arrangement == Arrangement.SHARED
        for served in live.players if shared else [player]:
            live.update(served, tablet=tablet, away=False)
        live.update(player, attended=True)


def take_front(cookie: str, session: GameSession) -> None:
    """The teacher's own computer plays for those who have no tablet, or for her in a trial."""
    leave(cookie)
    with changing(Table.objects.get(session=session, number=1).pk) as live:
        tablet = _new_tablet(session, cookie)
        for player in live.players:
            if player.student_id is None:
                seats.release_tablet(live, player)
                live.update(player, tablet=tablet, away=False)


def _new_tablet(session: GameSession, cookie: str) -> Tablet:
    try:
        return Tablet.objects.create(session=session, key=_key(cookie))
    except IntegrityError as error:
        raise Refused(_("This tablet has just joined with another name.")) from error


def leave(cookie: str | None) -> None:
    """Free a tablet's names. The seats, and the game, stay as they are."""
    if place := place_of(cookie):
        with changing(place.table_id) as live:
            for player in live.on_tablet(place.tablet_id):
                seats.release_tablet(live, player)
