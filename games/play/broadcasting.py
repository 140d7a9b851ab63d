"""After a commit: each screen gets its whole current partial."""

from games.play import groups, pushing
from games.play.live_table import LiveTable
from games.play.models import GameSession, Status
from games.play.screens import projector, watching
from games.play.screens.rendering import speaking
from games.play.screens.tablet import TableScreens


def table_changed(live: LiveTable) -> None:
    screens, session = TableScreens(live), live.session
    for tablet_id in {player.tablet_id for player in live.players if player.tablet_id}:
        live.pushed[tablet_id] = screens.partial(live.on_tablet(tablet_id))
    pushing.push(
        [pushing.show(groups.tablet(tablet), html) for tablet, html in live.pushed.items()]
        + [pushing.shut(groups.tablet(tablet)) for tablet in live.released_tablets]
    )
    if session.classroom_id is None or session.status == Status.ENDED:
        return
    messages = [pushing.show(groups.projector(session.pk), projector.tile_partial(screens))]
    for language in session.dashboard_languages:
        with speaking(language):
            html = watching.card_partial(screens)
        messages.append(pushing.show(groups.dashboard(session.pk, language), html))
    pushing.push(messages)


def session_changed(session: GameSession) -> None:
    html = projector.session_partial(session)
    watchers = [groups.dashboard(session.pk, language) for language in session.dashboard_languages]
    pushing.push([pushing.show(group, html) for group in [groups.projector(session.pk), *watchers]])
