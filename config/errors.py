"""The pages for a request that went wrong."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _


def _explain(request: HttpRequest, status: int, title: str, advice: str) -> HttpResponse:
    if request.headers.get("HX-Request"):
        return HttpResponse(f"{title} {advice}", "text/plain; charset=utf-8", status)
    return render(request, "error.html", {"title": title, "advice": advice}, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = _("It was too large or was cut short. Go back and try again.")
    return _explain(request, 400, _("That could not be read."), advice)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _explain(request, 403, _("This page is not for you."), _("Go back to the start."))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = _("Check the address, or go back to the start.")
    return _explain(request, 404, _("There is no such page."), advice)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = _("Go back, reload the page and try again. Carabas needs cookies to be allowed.")
    return _explain(request, 403, _("That page was too old."), advice)


def server_error(request: HttpRequest) -> HttpResponse:
    advice = _("Try again. If it happens again, check that the computer's disk is not full.")
    return _explain(request, 500, _("That did not work, and nothing was changed."), advice)
