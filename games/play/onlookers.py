"""Who may watch a whole session, and what they get when they connect or catch up."""

from collections.abc import Callable

from django.db.models import QuerySet
from django.utils import translation

from classrooms.models import Teacher
from games.play import live_table
from games.play.changing import changing_session
from games.play.models import GameSession, Status
from games.play.screens import projector, watching
from games.play.screens.tablet import TableScreens


def sessions_of(teacher: Teacher) -> QuerySet[GameSession]:
    """Either teacher of a class may run its sessions."""
    return GameSession.objects.filter(classroom__teachers=teacher).defer("board")


def projected_sessions() -> QuerySet[GameSession]:
    return GameSession.objects.filter(classroom__isnull=False).defer("board")


def tables_of(session: GameSession) -> list[TableScreens]:
    if session.status == Status.ENDED:
        return []
    ids = session.tables.values_list("pk", flat=True)
    return [TableScreens(live_table.read(table_id)) for table_id in ids]


def watch_in(session: GameSession, language: str) -> None:
    if language not in session.dashboard_languages and session.status != Status.ENDED:
        with changing_session(session.pk) as (locked, _tables):
            locked.dashboard_languages = sorted({*locked.dashboard_languages, language})
        session.refresh_from_db(fields=["dashboard_languages", "version"])


def projector_partial(session: GameSession) -> str:
    return _whole(session, projector.tile_partial)


def dashboard_partial(session: GameSession, language: str) -> str:
    with translation.override(language):
        return _whole(session, watching.card_partial)


def _whole(session: GameSession, render: Callable[[TableScreens], str]) -> str:
    return projector.session_partial(session) + "".join(map(render, tables_of(session)))
