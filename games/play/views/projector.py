"""The room's screen. Its link shows, and can change nothing."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import translation
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.play import catalogue, onlookers
from games.play.invitation import invitation
from games.play.models import JOIN_CODE, Arrangement
from games.play.screens import hats_scene, projector, race_scene


@never_cache
@require_safe
def screen(request: HttpRequest, projector_key: str) -> HttpResponse:
    session = get_object_or_404(onlookers.projected_sessions(), projector_key=projector_key)
    translation.activate(session.language)
    if request.headers.get("HX-Request"):
        has = request.headers.get(onlookers.SHOWN_HEADER, "")
        return HttpResponse(onlookers.projector_partial(session, has))
    tables = onlookers.tables_of(session)
    featured = [table for table in tables if table.live.table.number == session.featured]
    shown = featured or [table for table in tables if table.live.players]
    scenery = race_scene.scenery(projector_key)
    joinable = session.arrangement != Arrangement.FRONT
    context = {
        "session": session,
        "picture": catalogue.PICTURES[session.game],
        "page_key": projector.page_key(session),
        "invitation": invitation(request, session) if joinable else None,
        "joining": joinable and session.featured == JOIN_CODE,
        "tiles": [projector.tile(table) for table in shown],
        "scenery": scenery,
        "patterns": [] if scenery else hats_scene.patterns(),
    }
    return render(request, "play/projector.html", context)
