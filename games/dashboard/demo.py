"""A made-up class with a term behind it and a session ready to join."""

import secrets
from random import Random

from django.db import transaction

from classrooms.accounts import create_teacher
from classrooms.models import Classroom, Teacher
from classrooms.students.models import Student
from games.dashboard.demo_history import add_history
from games.dashboard.models import DemoMark
from games.play import catalogue, joining, starting
from games.play.models import GameSession

TEACHER = "demo"
TOPICS = ("perimeter", "times-tables", "time-durations")
PUPILS = (
    *("Ada", "Afonso", "Amir", "Beatriz", "Ben", "Chloe", "Dara", "Ewa", "Finn", "Grace"),
    *("Hana", "Inês", "Isaac", "João", "Kuba", "Leila", "Łucja", "Maya", "Noah", "Olek"),
    *("Priya", "Rui", "Sam", "Zofia"),
)


@transaction.atomic
def prepare() -> tuple[GameSession, str]:
    """The session to join, and the teacher's password, which is new on each start."""
    password = secrets.token_hex(4)
    mark = DemoMark.objects.first() or _make_school()
    teacher = mark.teacher
    teacher.set_password(password)
    teacher.save()
    session = joining.joinable_sessions().filter(teacher=teacher).last()
    return session or _start(teacher), password


def _make_school() -> DemoMark:
    teacher = create_teacher(TEACHER, secrets.token_urlsafe(), is_first=True)
    add_history(teacher, _make_class(teacher), Random(1))
    return DemoMark.objects.create(teacher=teacher)


def _make_class(teacher: Teacher) -> Classroom:
    classroom = Classroom.objects.create(name="Otters", age=9)
    classroom.teachers.add(teacher)
    for name in PUPILS:
        Student.objects.create(classroom=classroom, name=name)
    return classroom


def _start(teacher: Teacher) -> GameSession:
    """One pupil sits alone, so that a visitor with one tablet can play the computer at once."""
    classrooms = teacher.classrooms.filter(archived=False, students__isnull=False)
    classroom = classrooms.first() or _make_class(teacher)
    first, *others = classroom.students.all()
    tables = [[first], *(starting.into_tables(others, catalogue.USUAL_TABLE) if others else [])]
    plan = starting.Plan(catalogue.shipped_games()[0], topics=TOPICS)
    return starting.start_session(teacher, classroom, plan, tables)
