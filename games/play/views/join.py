"""From a code, a QR code or a card to a seat."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import translation
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from classrooms.models import SignIn
from classrooms.sorting import name_key
from classrooms.students import sign_in
from classrooms.throttle import TooManyGuesses, guess_code, remembers_device
from games.play import joining
from games.play.invitation import names_path, pass_for
from games.play.models import Arrangement, GameSession, Player
from games.play.refusals import Refused

CODE_LENGTH = 6
get_or_post = require_http_methods(["GET", "HEAD", "POST"])


@never_cache
@get_or_post
@remembers_device
def code(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        if joining.place_of(request.COOKIES.get(joining.COOKIE)):
            return redirect("play:tablet")
        return _code_page(request)
    typed = sign_in.digits_in(request.POST.get("answer", "")[:200])
    if sign_in.is_card_code(typed):
        return redirect("play:card", typed)
    if len(typed) != CODE_LENGTH or not typed.isdecimal():
        return _code_page(request, _("The code on the board has 6 digits. A card has 9."))
    sessions = joining.joinable_sessions().filter(code=typed)
    try:
        session = guess_code(request, "join", sessions.first)
    except TooManyGuesses as flood:
        return _code_page(request, flood.message, status=429)
    if session is None:
        return _code_page(request, _("No game has that code. Look at the board and try again."))
    return redirect(names_path(session))


@never_cache
@get_or_post
@remembers_device
def names(request: HttpRequest, session_id: int, join_pass: str) -> HttpResponse:
    session = joining.joinable_sessions().filter(pk=session_id).first()
    if session is None or not constant_time_compare(join_pass, pass_for(session)):
        return _code_page(request, _("That game has ended. Type the code on the board."), 404)
    assert session.classroom
    translation.activate(session.language)
    if session.classroom.sign_in == SignIn.CARDS:
        return _code_page(request, by_card=True)
    joining.reopen_after_a_night(session)
    players = _seated(session)
    chosen = request.POST.get("player")
    player = next((player for player in players if str(player.pk) == chosen), None)
    if player is None:
        fault = _("Ask your teacher for a seat.") if chosen else ""
        return _names_page(request, session, players, fault)
    try:
        if session.classroom.sign_in == SignIn.PICTURES and (page := _pictures(request, player)):
            return page
        return _take(request, player)
    except Refused as refusal:
        return _names_page(request, session, _seated(session), str(refusal))


@never_cache
@get_or_post
@remembers_device
def card(request: HttpRequest, card_code: str) -> HttpResponse:
    """Opening the link changes nothing, since cameras and filters open links by themselves."""
    try:
        pupil = sign_in.pupil_with_card(request, card_code)
    except TooManyGuesses as flood:
        return _code_page(request, flood.message, status=429)
    if pupil is None:
        return _code_page(request, _("That is not a card we know. Check its numbers."), 404)
    translation.activate(pupil.language or pupil.classroom.language)
    sessions = joining.joinable_sessions().filter(
        players__student=pupil, players__seat__isnull=False
    )
    session = sessions.order_by("-status", "-pk").first()
    if session is None:
        return _code_page(request, _("There is no game for you yet. Ask your teacher."))
    fault = ""
    if request.method == "POST":
        joining.reopen_after_a_night(session)
        try:
            return _take(request, get_object_or_404(session.players, student=pupil))
        except Refused as refusal:
            fault = str(refusal)
    return _page(request, "play/join_card.html", name=pupil.name, fault=fault)


def _pictures(request: HttpRequest, player: Player) -> HttpResponse | None:
    """The picture page, until the pictures are right."""
    if player.student is None:
        raise Http404
    chosen, fault, status = request.POST.getlist("picture"), "", 200
    if len(chosen) >= sign_in.PASSWORD_LENGTH:
        try:
            if sign_in.check_pictures(request, player.student, chosen):
                return None
            fault = _("Those are not your pictures. Try again.")
        except TooManyGuesses as flood:
            fault, status = flood.message, 429
        chosen = []
    return _page(
        request,
        "play/join_pictures.html",
        status,
        player=player,
        pictures=sign_in.PICTURES,
        chosen=[picture for picture in chosen if picture in sign_in.PICTURES],
        length=sign_in.PASSWORD_LENGTH,
        fault=fault,
    )


def _take(request: HttpRequest, player: Player) -> HttpResponse:
    cookie = joining.cookie_of(request)
    joining.take_name(cookie, player)
    return joining.give_cookie(redirect("play:tablet"), cookie)


def _seated(session: GameSession) -> list[Player]:
    players = session.players.filter(seat__isnull=False, student__isnull=False)
    found = players.select_related("student", "seat__table", "tablet")
    return sorted(found, key=lambda player: name_key(str(player.student)))


def _names_page(
    request: HttpRequest, session: GameSession, players: list[Player], fault: str
) -> HttpResponse:
    shared = session.arrangement == Arrangement.SHARED
    return _page(request, "play/join_names.html", players=players, shared=shared, fault=fault)


def _code_page(
    request: HttpRequest, fault: str = "", status: int = 200, *, by_card: bool = False
) -> HttpResponse:
    return _page(request, "play/join_code.html", status, fault=fault, by_card=by_card)


def _page(request: HttpRequest, template: str, status: int = 200, **context: Any) -> HttpResponse:
    page = render(request, template, context, status=status)
    return joining.give_cookie(page, joining.cookie_of(request))
