"""The teacher's first page, and help when tablets cannot connect."""

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from classrooms import addresses
from classrooms.access import TeacherRequest, teacher_required
from classrooms.qr import qr_svg
from classrooms.sorting import by_name
from classrooms.students.sign_in import cards_are_stale
from games.play import catalogue, onlookers
from games.play.models import Status, Tablet

RECENT_SESSIONS = 5


@teacher_required
@require_safe
def today(request: TeacherRequest) -> HttpResponse:
    sessions = onlookers.sessions_of(request.user).select_related("classroom").order_by("-pk")
    address = addresses.tablet_address(request)
    classrooms = by_name(request.user.classrooms.filter(archived=False))
    context = {
        "open_sessions": sessions.exclude(status=Status.ENDED),
        "recent": sessions.filter(status=Status.ENDED)[:RECENT_SESSIONS],
        "classes": [
            {
                "classroom": classroom,
                "pupils": classroom.students.count(),
                "last": sessions.filter(classroom=classroom).first(),
                "stale_cards": cards_are_stale(classroom, address),
            }
            for classroom in classrooms
        ],
        "games": catalogue.shipped_games(),
    }
    return render(request, "dashboard/today.html", context)


@teacher_required
@require_safe
def connection_help(request: TeacherRequest) -> HttpResponse:
    address = addresses.tablet_address(request)
    found = addresses.network_addresses()
    joined = Tablet.objects.filter(
        session__in=onlookers.sessions_of(request.user), players__student__isnull=False
    ).exists()
    context = {
        "cause": _likely_cause(found, some_joined=joined),
        "address": address,
        "qr": qr_svg(address),
        "others": [other for other in found if other not in address],
        "port": request.get_port(),
    }
    return render(request, "dashboard/help.html", context)


def _likely_cause(found: list[str], *, some_joined: bool) -> str:
    if some_joined:
        return "other-network"
    if addresses.serves_loopback_only() and not addresses.behind_a_proxy():
        return "loopback"
    return "firewall" if found else "no-network"
