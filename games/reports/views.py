"""The report pages."""

from collections import defaultdict
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, OuterRef, Q, Subquery
from django.http import Http404, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from classrooms.access import TeacherRequest, teacher_required
from classrooms.formatting import language
from classrooms.models import Classroom
from classrooms.sorting import by_name
from games.play.models import GameSession
from games.practice import ratings
from games.practice.models import Attempt
from games.questions import bank
from games.questions.pictures import picture_response
from games.reports import keys, scope
from games.reports.answers import Answer
from games.reports.forms import FilterForm, LimitForm
from games.reports.groups import groups, shared_mistakes, with_evidence
from games.reports.progress import charts
from games.reports.selection import Selection
from games.reports.tallies import BY_OUTCOME, OUTCOMES, SHADES, Tally, heat_map

ROWS_A_PAGE = 50
GROUPS_A_PAGE = 8
LATEST_SESSIONS = 3


@teacher_required
def home(request: TeacherRequest) -> HttpResponse:
    classrooms = sorted(by_name(request.user.classrooms.all()), key=lambda each: each.archived)
    newest = GameSession.objects.order_by("-started_at", "-id")
    of_its_class = newest.filter(classroom=OuterRef("classroom")).values("pk")[:LATEST_SESSIONS]
    latest = defaultdict(list)
    for each in newest.filter(classroom__in=classrooms, pk__in=Subquery(of_its_class)):
        latest[each.classroom_id].append(each)
    return render(request, "reports/home.html", {"classrooms": classrooms, "latest": latest})


@teacher_required
def class_levels(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom, selection, filters = scope.for_class(request, classroom_id)
    context = {"heat": heat_map(selection), "shades": range(1, SHADES + 1)}
    return _class_page(request, "class", classroom, selection, filters, context)


@teacher_required
def class_groups(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom, selection, filters = scope.for_class(request, classroom_id)
    topics = {topic.code: topic.name for topic in bank.topics(request.user.pk)}
    page = Paginator(shared_mistakes(selection), GROUPS_A_PAGE).get_page(request.GET.get("page"))
    context = {"page": page, "groups": with_evidence(selection, list(page)), "topics": topics}
    return _class_page(request, "groups", classroom, selection, filters, context)


@teacher_required
def class_questions(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom, selection, filters = scope.for_class(request, classroom_id)
    page = Paginator(keys.records(selection), ROWS_A_PAGE).get_page(request.GET.get("page"))
    examples = keys.examples(list(page))
    names = bank.topic_names(example.attempt.topic for example in examples.values())
    context = {"page": page, "examples": examples, "names": names}
    return _class_page(request, "questions", classroom, selection, filters, context)


@teacher_required
def class_sessions(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom, selection, filters = scope.for_class(request, classroom_id)
    attendance = selection.players().values_list("session_id")
    counted = attendance.annotate(here=Count("id", filter=Q(attended=True)), all=Count("id"))
    present = {session_id: (here, expected) for session_id, here, expected in counted}
    by_session = selection.attempts().values("session_id").annotate(**BY_OUTCOME)
    tallies = defaultdict(Tally, {row["session_id"]: Tally.of(row) for row in by_session})
    wanted = tallies if selection.topic else present
    listed = [
        each for each in filters.sessions.values() if each.pk in present and each.pk in wanted
    ]
    page = Paginator(listed, ROWS_A_PAGE).get_page(request.GET.get("page"))
    names = bank.topic_names(topic for each in page for topic in each.topics)
    context = {"page": page, "present": present, "tallies": tallies, "names": names}
    return _class_page(request, "sessions", classroom, selection, filters, context)


@teacher_required
def session(request: TeacherRequest, session_id: int) -> HttpResponse:
    played, selection = scope.for_session(request, session_id)
    answers = defaultdict(list)
    for attempt in selection.attempts().order_by("id"):
        answers[attempt.student_id].append(Answer(attempt))
    context = {
        "session": played,
        "selection": selection,
        "heat": heat_map(selection),
        "groups": groups(selection),
        "answers": answers,
        "names": bank.topic_names(each.attempt.topic for own in answers.values() for each in own),
    }
    return render(request, "reports/session.html", context)


@teacher_required
def pupil(request: TeacherRequest, student_id: int) -> HttpResponse:
    student, selection, filters = scope.for_pupil(request, student_id)
    begun = {rating.topic: rating for rating in student.ratings.order_by("topic")}
    limited = [rating for rating in begun.values() if rating.pin or rating.cap]
    # With a colleague's sets that she limited, so that either teacher can lift the limit.
    offered = bank.topic_names(rating.topic for rating in limited)
    offered = {topic.code: topic.name for topic in bank.topics(request.user.pk)} | offered
    practised_first = sorted(offered.items(), key=lambda each: each[0] not in begun)
    form = LimitForm(practised_first, request.POST if request.method == "POST" else None)
    if form.is_valid():
        ratings.limit(student, form.cleaned_data["topic"], **form.limits())
        messages.success(request, _("Saved. It applies from the pupil's next question."))
        return redirect(request.get_full_path())
    heat = heat_map(selection)
    newest = selection.attempts().order_by("-id")
    page = Paginator(newest, ROWS_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "student": student,
        "selection": selection,
        "filters": filters,
        "heat": heat,
        "charts": charts(selection, heat.columns),
        "limited": limited,
        "offered": offered,
        "form": form,
        "page": page,
        "answers": [Answer(attempt) for attempt in page],
        "names": bank.topic_names(attempt.topic for attempt in page),
    }
    return render(request, "reports/pupil.html", context)


@teacher_required
def question(request: TeacherRequest, key: str) -> HttpResponse:
    """Over all her classes, unless the address names one."""
    classrooms = {str(each.pk): each for each in request.user.classrooms.all()}
    classroom = classrooms.get(request.GET.get("classroom", ""))
    pupils = scope.pupils_of(request.user)
    entry = bank.find(request.user.pk, key, language(), retired_too=True)
    if not entry and not Attempt.objects.filter(question_key=key, student__in=pupils).exists():
        raise Http404
    students = list(pupils.filter(classroom=classroom) if classroom else pupils)
    selection, filters = scope.filtered(request, key, students)
    versions, version_count = keys.versions(selection, key)
    context = {
        "key": key,
        "entry": entry,
        "classroom": classroom,
        "selection": selection,
        "filters": filters,
        "record": keys.record_of(selection, key),
        "outcomes": OUTCOMES[:-1],
        "versions": versions,
        "version_count": version_count,
        "remarked": keys.attempts_at(selection, key).exclude(remarked_at=None).count(),
    }
    return render(request, "reports/question.html", context)


@teacher_required
def picture(request: TeacherRequest, attempt_id: int) -> HttpResponseBase:
    """Through the attempt, since the picture may be a colleague's."""
    attempts = Attempt.objects.filter(student__in=scope.pupils_of(request.user))
    attempt = get_object_or_404(attempts, pk=attempt_id)
    if attempt.picture is None:
        raise Http404
    return picture_response(attempt.picture)


def _class_page(
    request: TeacherRequest,
    name: str,
    classroom: Classroom,
    selection: Selection,
    filters: FilterForm,
    context: dict[str, Any],
) -> HttpResponse:
    shared = {"tab": name, "classroom": classroom, "selection": selection, "filters": filters}
    return render(request, f"reports/{name}.html", shared | context)
