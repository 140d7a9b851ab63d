"""After a commit: each screen gets its whole current partial."""

from collections.abc import Iterator

from games.play import groups, pushing
from games.play.live_table import LiveTable
from games.play.models import GameSession, Status
from games.play.screens import projector, watching
from games.play.screens.rendering import speaking
from games.play.screens.tablet import TableScreens


def table_changed(live: LiveTable) -> None:
    screens = TableScreens(live)
    for tablet_id in {player.tablet_id for player in live.players if player.tablet_id}:
        live.pushed[tablet_id] = screens.partial(live.on_tablet(tablet_id))
    pushing.push(
        [pushing.show(groups.tablet(tablet), html) for tablet, html in live.pushed.items()]
        + [pushing.shut(groups.tablet(tablet)) for tablet in live.released_tablets]
        + list(_for_onlookers(screens))
    )


def _for_onlookers(screens: TableScreens) -> Iterator[pushing.Message]:
    session = screens.live.session
    if session.classroom_id is None or session.status == Status.ENDED:
        return
    yield pushing.show(groups.projector(session.pk), projector.tile_partial(screens))
    for language in session.dashboard_languages:
        with speaking(language):
            html = watching.card_partial(screens)
        yield pushing.show(groups.dashboard(session.pk, language), html)


def session_changed(session: GameSession) -> None:
    html = projector.session_partial(session)
    watchers = [groups.dashboard(session.pk, language) for language in session.dashboard_languages]
    pushing.push([pushing.show(group, html) for group in [groups.projector(session.pk), *watchers]])
