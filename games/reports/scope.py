"""What a teacher may see: the pupils now in her classes, with all of their history."""

from collections.abc import Iterable

from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404

from classrooms.access import TeacherRequest, classroom_of
from classrooms.models import Classroom, Teacher
from classrooms.sorting import by_name
from classrooms.students.models import Student
from games.play.models import GameSession, Player
from games.reports.forms import FilterForm
from games.reports.selection import Selection


def pupils_of(teacher: Teacher) -> QuerySet[Student]:
    return Student.objects.filter(classroom__teachers=teacher).select_related("classroom")


def sessions_of(students: Iterable[Student]) -> QuerySet[GameSession]:
    """Newest first, and with those that a pupil played in an earlier class."""
    played = Player.objects.filter(student__in=students).values("session_id")
    return GameSession.objects.filter(pk__in=played).defer("board").order_by("-started_at", "-id")


def filtered(
    request: TeacherRequest, title: str, students: list[Student]
) -> tuple[Selection, FilterForm]:
    filters = FilterForm(request.GET, sessions_of(students), students)
    return filters.narrow(Selection(title, students)), filters


def for_class(
    request: TeacherRequest, classroom_id: int
) -> tuple[Classroom, Selection, FilterForm]:
    classroom = classroom_of(request.user, classroom_id)
    return classroom, *filtered(request, classroom.name, by_name(classroom.students.all()))


def for_pupil(request: TeacherRequest, student_id: int) -> tuple[Student, Selection, FilterForm]:
    student = get_object_or_404(pupils_of(request.user), pk=student_id)
    return student, *filtered(request, student.name, [student])


def for_session(request: TeacherRequest, session_id: int) -> tuple[GameSession, Selection]:
    sessions = GameSession.objects.filter(classroom__teachers=request.user)
    session = get_object_or_404(sessions.select_related("classroom"), pk=session_id)
    played = Q(pk__in=session.players.values("student_id"))
    students = pupils_of(request.user).filter(played | Q(classroom=session.classroom))
    query = {"session": str(session.pk)}
    return session, Selection(str(session.classroom), by_name(students), session, query=query)
