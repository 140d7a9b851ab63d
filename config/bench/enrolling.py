"""Fills a new data folder with classes and their practice sessions, and says where they are."""

from itertools import cycle
from random import Random
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.db import transaction
from django.test import Client

from classrooms.models import Classroom, Teacher
from config.bench import seating
from config.templating import url
from games.dashboard.demo import PUPILS, TOPICS
from games.dashboard.demo_history import WEEKS, add_history
from games.play import catalogue, starting
from games.play.invitation import names_path
from games.play.models import GameSession, Status

SESSIONS_A_YEAR = 190


def enrol(pupils: int, *, with_a_year: bool) -> list[dict[str, Any]]:
    call_command("migrate", verbosity=0)
    with transaction.atomic():
        sessions = [_start_class(*each) for each in enumerate(seating.classes(pupils))]
        if with_a_year:
            _add_a_year(sessions[0])
        return [_describe(session) for session in sessions]


def _start_class(number: int, tables: list[tuple[int, int]]) -> GameSession:
    teacher = Teacher.objects.create(username=f"teacher-{number}", is_first=number == 0)
    classroom = Classroom.objects.create(name=f"Class {number}", age=9)
    classroom.teachers.add(teacher)
    names = (f"{name} {place}" for place, name in enumerate(cycle(PUPILS), start=1))
    groups = [
        [classroom.students.create(name=next(names)) for _ in range(size)] for _, size in tables
    ]
    plan = starting.Plan(catalogue.shipped_games()[0], topics=TOPICS)
    return starting.start_session(teacher, classroom, plan, groups)


def _add_a_year(today: GameSession) -> None:
    """The demo's term, over and over."""
    assert today.classroom
    add_history(today.teacher, today.classroom, Random(1))
    for session in today.classroom.sessions.filter(status=Status.ENDED):
        players, attempts = list(session.players.all()), list(session.attempts.all())
        for copy in range(1, SESSIONS_A_YEAR // WEEKS):
            session.pk, session.projector_key = None, f"{session.code}-{copy}"
            session.save()
            rows: list[Any] = [*players, *attempts]
            for row in rows:
                row.pk, row.session = None, session
            session.players.bulk_create(players)
            session.attempts.bulk_create(attempts)


def _describe(session: GameSession) -> dict[str, Any]:
    signed_in = Client()
    signed_in.force_login(session.teacher)
    cookie = settings.SESSION_COOKIE_NAME
    return {
        "names": names_path(session),
        "players": list(session.players.values_list("pk", "seat__table_id")),
        "teacher": {cookie: signed_in.cookies[cookie].value},
        "dashboard": (url("dashboard:session", session.pk), f"/ws/sessions/{session.pk}/"),
        "projector": (
            url("play:projector", session.projector_key),
            f"/ws/projector/{session.projector_key}/",
        ),
        "report": url("reports:class-download", session.classroom_id),
    }
