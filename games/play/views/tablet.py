"""A pupil's screen, and the actions that it sends."""

from urllib.parse import quote

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from games.play import joining, live_table, turns, waiting
from games.play.changing import changing
from games.play.invitation import names_path
from games.play.joining import Place
from games.play.live_table import LiveTable
from games.play.models import Status
from games.play.refusals import Refused, in_words
from games.play.screens import hats_scene, race_scene
from games.play.screens.tablet import TableScreens
from games.questions.pictures import picture_response
from games.rules.errors import RuleError, StaleAction

NOTICE_HEADER = "X-Notice"


@never_cache
@require_safe
def screen(request: HttpRequest) -> HttpResponse:
    place = _place(request)
    if place is None:
        return _unseated(request)
    live = _reporting_in(place)
    mine = live.on_tablet(place.tablet_id)
    if not mine or request.headers.get("HX-Request"):
        return _current(request, live, place)
    screens = TableScreens(live)
    translation.activate(screens.language(mine))
    context = {
        "session": live.session,
        "page_key": screens.page_key(mine),
        "large_text": screens.large_text(mine),
        "regions": screens.regions(mine),
        "scenery": race_scene.scenery(live.session.projector_key),
        "patterns": [] if live.board else hats_scene.patterns(),
    }
    return render(request, "play/tablet.html", context)


@require_POST
def act(request: HttpRequest, action: str) -> HttpResponse:
    """A refused action changes nothing, and is answered with the current view and its reason."""
    handler = turns.HANDLERS.get(action)
    if handler is None:
        raise Http404
    place = _place(request)
    if place is None:
        return _unseated(request)
    try:
        with changing(place.table_id, keep=True) as live:
            mine = live.on_tablet(place.tablet_id)
            if not mine:
                raise StaleAction
            translation.activate(TableScreens(live).language(mine))
            if live.session.status != Status.PLAYING:
                raise Refused(_("The game is paused."))
            for player in mine:
                live.update(player, away=False)
            handler(live, mine, request.POST)
    except (RuleError, Refused) as refusal:
        response = _current(request, live_table.read(place.table_id), place)
        response[NOTICE_HEADER] = quote(in_words(refusal))
        return response
    return _current(request, live, place)


@require_POST
def leave(request: HttpRequest) -> HttpResponse:
    """Hand the tablet on: the next child sees the names at once."""
    place = _place(request)
    if place is None:
        return redirect("play:join")
    session = live_table.read(place.table_id).session
    joining.leave(request.COOKIES.get(joining.COOKIE))
    if session.classroom_id is None:
        return redirect("dashboard:home")
    if joining.joinable_sessions().filter(pk=session.pk).exists():
        return redirect(names_path(session))
    return redirect("dashboard:session", session.pk)


@require_safe
def picture(request: HttpRequest, picture_id: int) -> HttpResponse:
    """Only the picture of a question that this tablet holds."""
    place = _place(request)
    for player in live_table.read(place.table_id).on_tablet(place.tablet_id) if place else []:
        for attempt in (player.question, player.square_question, player.feedback):
            if attempt and attempt.picture_id == picture_id and attempt.picture:
                return picture_response(attempt.picture)
    raise Http404


def _place(request: HttpRequest) -> Place | None:
    return joining.place_of(request.COOKIES.get(joining.COOKIE))


def _reporting_in(place: Place) -> LiveTable:
    """A tablet that its table is waiting for shows that it is awake by asking for its screen."""
    live = live_table.read(place.table_id)
    awaited = waiting.awaited(live)
    if any(
        player.away
        or (player in awaited and waiting.unheard_for(live, player) > waiting.REPORT_EVERY)
        for player in live.on_tablet(place.tablet_id)
    ):
        with changing(place.table_id, keep=True) as live:
            turns.report_in(live, live.on_tablet(place.tablet_id))
    return live


def _current(request: HttpRequest, live: LiveTable, place: Place) -> HttpResponse:
    mine = live.on_tablet(place.tablet_id)
    if not mine:
        return _unseated(request)
    return HttpResponse(live.pushed.get(place.tablet_id) or TableScreens(live).partial(mine))


def _unseated(request: HttpRequest) -> HttpResponse:
    if request.headers.get("HX-Request"):
        return HttpResponseClientRedirect("/")
    return redirect("play:join")
