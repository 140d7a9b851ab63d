"""Starting a session."""

from datetime import timedelta
from typing import Any

from django.db import transaction
from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from classrooms.access import TeacherRequest, classroom_of, teacher_required
from classrooms.models import Classroom
from classrooms.sorting import by_name
from games.dashboard import last_time
from games.dashboard.forms import GameForm, SessionForm
from games.play import catalogue, joining, starting
from games.play.models import Arrangement, GameSession, Status
from games.questions import bank
from games.rules.state import Mode
from games.simulation import estimates

DOUBLE_CLICK = timedelta(seconds=3)
SIMULATED = {
    Arrangement.OWN: estimates.Arrangement.OWN_TABLET,
    Arrangement.SHARED: estimates.Arrangement.SHARED_TABLET,
    Arrangement.TEAMS: estimates.Arrangement.TEAMS,
    Arrangement.FRONT: estimates.Arrangement.TEAMS_NO_TABLETS,
}


@teacher_required
@require_http_methods(["GET", "HEAD", "POST"])
def new_session(request: TeacherRequest) -> HttpResponse:
    classrooms = by_name(request.user.classrooms.filter(archived=False))
    if "classroom" in request.GET:
        classroom = _classroom(request, request.GET["classroom"])
    elif len(classrooms) == 1:
        classroom = classrooms[0]
    else:
        return render(request, "dashboard/which_class.html", {"classrooms": classrooms})
    if request.method == "POST":
        return _start(request, SessionForm(request.user, classroom, request.POST))
    initial = _last_choices(request, classroom)
    if "topic" in request.GET:
        initial.update(topics=request.GET.getlist("topic"), mode=Mode.PRACTICE.value)
    if "game" in request.GET:
        initial["game"] = request.GET["game"]
    return _form_page(request, SessionForm(request.user, classroom, initial=initial))


@teacher_required
@require_POST
def same_again(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom = _classroom(request, str(classroom_id))
    return _start(request, SessionForm(request.user, classroom, _last_choices(request, classroom)))


@teacher_required
@require_safe
def estimate(request: TeacherRequest) -> HttpResponse:
    form = GameForm(request.user, request.GET)
    result = _estimate(form) if form.is_valid() else None
    faults = [fault for faults in form.errors.values() for fault in faults]
    return render(request, "dashboard/estimate.html", {"estimate": result, "faults": faults})


@teacher_required
@require_POST
def try_as_pupil(request: TeacherRequest) -> HttpResponse:
    """The set-up page sends its choices; the dashboard sends only a game."""
    sent: QueryDict = request.POST.copy()
    sent.setdefault("mode", Mode.PRACTICE.value)
    sent.update({"arrangement": Arrangement.OWN.value, "table_size": "2", "teams": "2"})
    form = GameForm(request.user, sent)
    if not form.is_valid():
        raise Http404
    known = {topic.code for topic in bank.topics(request.user.pk)}
    form.cleaned_data["topics"] = [code for code in sent.getlist("topics") if code in known]
    cookie = joining.cookie_of(request)
    joining.take_front(cookie, starting.start_trial(request.user, form.plan()))
    return joining.give_cookie(redirect("play:tablet"), cookie)


def _classroom(request: TeacherRequest, number: str) -> Classroom:
    if not (number.isdecimal() and len(number) < 18):
        raise Http404
    classroom = classroom_of(request.user, int(number))
    if classroom.archived:
        raise Http404
    return classroom


def _last_choices(request: TeacherRequest, classroom: Classroom) -> dict[str, Any]:
    last = last_time.last_session(classroom)
    if last is None:
        return {}
    choices = last_time.choices_of(last, catalogue.games_of(request.user.pk))
    known = {topic.code for topic in bank.topics(request.user.pk)}
    return {**choices, "topics": [topic for topic in choices["topics"] if topic in known]}


def _start(request: TeacherRequest, form: SessionForm) -> HttpResponse:
    if not form.is_valid():
        return _form_page(request, form)
    with transaction.atomic():
        Classroom.objects.select_for_update().get(pk=form.classroom.pk)
        last = last_time.last_session(form.classroom)
        if last and _is_a_repeat(last, form.plan()):
            session = last
        else:
            groups = form.groups(last_time.places_in(last))
            session = starting.start_session(request.user, form.classroom, form.plan(), groups)
    by_hand = form.cleaned_data["seating"] == "hand"
    return redirect("dashboard:seating" if by_hand else "dashboard:session", session.pk)


def _is_a_repeat(last: GameSession, plan: starting.Plan) -> bool:
    just_begun = last.status == Status.PLAYING and timezone.now() - last.started_at < DOUBLE_CLICK
    chosen = (plan.game.title, plan.mode, plan.arrangement)
    return just_begun and (last.title, last.mode, last.arrangement) == chosen


def _estimate(form: GameForm) -> estimates.Estimate:
    plan = form.plan()
    return estimates.estimate(
        plan.game.board,
        Mode(plan.mode),
        SIMULATED[plan.arrangement],
        form.seats,
        counting=plan.count_moves,
        easy=plan.easy_hats,
    )


def _form_page(request: TeacherRequest, form: SessionForm) -> HttpResponse:
    by_age: dict[int, list[bank.Topic]] = {}
    for topic in form.topics:
        if topic.ages:
            by_age.setdefault(topic.ages[0], []).append(topic)
    context = {
        "form": form,
        "classroom": form.classroom,
        "skills_by_age": sorted(by_age.items()),
        "sets": [topic for topic in form.topics if not topic.ages],
        "ticked": form["topics"].value() or [],
        "absent": form["absent"].value() or [],
    }
    return render(request, "dashboard/new_session.html", context)
