"""Setting up a session: its code, tables and seats."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil

from django.db import IntegrityError, transaction

from classrooms.models import Classroom, Teacher
from classrooms.students.models import Student
from games.art import COUNTERS
from games.play import catalogue
from games.play.models import (
    Arrangement,
    GameSession,
    Mode,
    Player,
    Seat,
    SeatKind,
    Status,
    Table,
)
from games.rules.board_file import board_to_json

USUAL_AGE = 8


@dataclass(frozen=True)
class Plan:
    game: catalogue.Game
    mode: Mode = Mode.PRACTICE
    arrangement: Arrangement = Arrangement.OWN
    topics: tuple[str, ...] = ()
    count_moves: bool = False
    easy_hats: bool = False


def into_tables(pupils: Sequence[Student], size: int) -> list[list[Student]]:
    """As few tables as will do, as even as can be, and nobody alone if there is anyone else."""
    return into_groups(pupils, max(1, min(ceil(len(pupils) / size), len(pupils) // 2)))


def into_groups(pupils: Sequence[Student], count: int) -> list[list[Student]]:
    edges = [ceil(len(pupils) * group / count) for group in range(count + 1)]
    return [list(pupils[edges[group] : edges[group + 1]]) for group in range(count)]


def as_before(
    pupils: Sequence[Student], places: Mapping[int, int], seats: int, *, in_teams: bool
) -> list[list[Student]]:
    """Keep the groups in `places` where they still work, and fit everyone else in."""
    numbers = sorted(set(places.values()))
    kept = [[pupil for pupil in pupils if places.get(pupil.pk) == place] for place in numbers]
    groups = [group for group in kept if group and (in_teams or 2 <= len(group) <= seats)]
    if in_teams and len(groups) != seats:
        return into_groups(pupils, seats)
    others = [pupil for pupil in pupils if not any(pupil in group for group in groups)]
    if not in_teams and len(others) > sum(seats - len(group) for group in groups):
        if len(others) == 1 and groups:
            others = groups.pop() + others
        return groups + into_tables(others, seats)
    for pupil in others:
        min(groups, key=len).append(pupil)
    return groups


@transaction.atomic
def start_session(
    teacher: Teacher, classroom: Classroom, plan: Plan, groups: Sequence[Sequence[Student]]
) -> GameSession:
    """`groups` are the tables, or the teams. Pupils in none of them are absent."""
    session = _new_session(teacher, classroom, plan)
    if session.in_teams:
        table = Table.objects.create(session=session, number=1)
        for counter, members in zip(COUNTERS, groups, strict=False):
            seat = Seat.objects.create(table=table, kind=SeatKind.TEAM, counter=counter)
            Player.objects.bulk_create(
                Player(session=session, student=pupil, seat=seat) for pupil in members
            )
            if plan.arrangement == Arrangement.FRONT:
                Player.objects.create(session=session, seat=seat)
        return session
    for number, pupils in enumerate(groups, start=1):
        table = Table.objects.create(session=session, number=number)
        for pupil in pupils:
            seat = Seat.objects.create(table=table)
            Player.objects.create(session=session, student=pupil, seat=seat)
    return session


@transaction.atomic
def start_trial(teacher: Teacher, plan: Plan) -> GameSession:
    """A teacher plays the computer, in a session of no class. It replaces her last one."""
    GameSession.objects.filter(teacher=teacher, classroom=None).delete()
    session = _new_session(teacher, None, plan)
    table = Table.objects.create(session=session, number=1)
    Player.objects.create(session=session, seat=Seat.objects.create(table=table))
    return session


def _new_session(teacher: Teacher, classroom: Classroom | None, plan: Plan) -> GameSession:
    session = GameSession(
        teacher=teacher,
        classroom=classroom,
        projector_key=secrets.token_urlsafe(16),
        game=plan.game.kind,
        title=dict(plan.game.title),
        board=plan.game.board and board_to_json(plan.game.board),
        mode=plan.mode,
        arrangement=plan.arrangement,
        topics=list(plan.topics),
        language=classroom.language if classroom else teacher.language,
        dashboard_languages=[teacher.language],
        age=classroom.age if classroom else USUAL_AGE,
        count_moves=plan.count_moves,
        easy_hats=plan.easy_hats,
    )
    while True:
        session.code = str(100_000 + secrets.randbelow(900_000))
        try:
            with transaction.atomic():
                session.save()
        except IntegrityError:
            if not GameSession.objects.filter(code=session.code).exclude(status=Status.ENDED):
                raise
        else:
            return session
