"""Keeping open sessions in step with changes to pupils, classes and teachers."""

from typing import Any

from django.contrib.auth.signals import user_logged_out
from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import receiver
from django.http import HttpRequest

from classrooms import signals
from classrooms.models import Classroom, Teacher
from classrooms.students.models import Student
from games.play import controls, groups, pushing, seating
from games.play.changing import changing_session
from games.play.models import GameSession, Status


def _open(**which: object) -> QuerySet[GameSession, int]:
    sessions = GameSession.objects.filter(**which).exclude(status=Status.ENDED)
    return sessions.values_list("pk", flat=True)


@receiver(signals.pupil_leaving)
def take_out_of_sessions(student: Student, **kwargs: Any) -> None:
    for session_id in _open(players__student=student):
        with changing_session(session_id) as (session, tables):
            seating.reseat(session, tables, {student.pk: None})


@receiver(signals.pupil_changed)
def redraw_screens(student: Student, **kwargs: Any) -> None:
    for session_id in _open(players__student=student):
        with changing_session(session_id):
            pass


@receiver(signals.classroom_closing)
def end_sessions(classroom: Classroom, **kwargs: Any) -> None:
    for session_id in _open(classroom=classroom):
        with changing_session(session_id) as (session, tables):
            controls.end(session, tables)


@receiver(signals.teacher_access_changed)
def shut_teachers_sockets(teacher: Teacher, **kwargs: Any) -> None:
    transaction.on_commit(lambda: pushing.push([pushing.shut(groups.teacher(teacher.pk))]))


@receiver(user_logged_out)
def shut_browsers_sockets(request: HttpRequest, **kwargs: Any) -> None:
    if sign_in := request.session.session_key:
        pushing.push([pushing.shut(groups.sign_in(sign_in))])
