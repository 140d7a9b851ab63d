"""Who may see a teacher's page. An outsider gets 404."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404
from django.utils import translation
from django.utils.cache import add_never_cache_headers
from django_htmx.http import HttpResponseClientRefresh
from django_htmx.middleware import HtmxDetails

from classrooms.models import Classroom, Teacher


class TeacherRequest(HttpRequest):
    user: Teacher
    htmx: HtmxDetails


def teacher_required(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    """Ask for a signed-in teacher, and speak her language."""

    @wraps(view)
    def guarded(request: TeacherRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not request.user.is_authenticated:
            if request.htmx:
                return HttpResponseClientRefresh()
            return redirect_to_login(request.get_full_path())
        translation.activate(request.user.language)
        response = view(request, *args, **kwargs)
        if "Cache-Control" not in response:
            add_never_cache_headers(response)
        return response

    return guarded


def classroom_of(teacher: Teacher, classroom_id: int) -> Classroom:
    return get_object_or_404(teacher.classrooms, pk=classroom_id)
