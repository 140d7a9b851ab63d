"""A term of made-up sessions for the demo's class, asked and marked as real ones are."""

import math
import secrets
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from random import Random

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms.models import Classroom, Teacher
from classrooms.students.models import Student
from games.maths import Asked, Kind, Mistake, Question, judge, shown_answer
from games.play.models import GameSession, Player, Status
from games.practice import answering, asking, ratings
from games.practice.models import Attempt, Purpose
from games.questions import bank, editing, sets
from games.rules.board_file import SHIPPED, board_to_json, shipped_board

WEEKS = 10
QUESTIONS_A_SESSION = 8
MAIN_SKILLS = ("perimeter", "times-tables", "time-durations")
# Each of these is the habit of a few pupils, who fall into it most times that they could.
HABITS = ("area-for-perimeter", "added-for-times", "quarter-is-25")
PUPILS_A_HABIT = 4
# The teacher's own set. One of its keys is mistyped, for the reports to catch.
FACTS = ((6, 7), (7, 8), (8, 9), (6, 9))
BAD_FACT, BAD_KEY = (7, 8), "54"
SET_WEEK = WEEKS - 3

_ABSENT, _SLOW, _ASKS_FOR_HELP, _FOLLOWS_HABIT = 0.06, 0.2, 0.1, 0.7
_LEVELS_A_WEEK = 0.3


@dataclass(frozen=True)
class MadeUpPupil:
    student: Student
    # The level at which the pupil gets three in four right when term begins.
    ability: float
    habit: str


@transaction.atomic
def add_history(teacher: Teacher, classroom: Classroom, rng: Random) -> None:
    students = list(classroom.students.all())
    habits = [habit for habit in HABITS for _each in range(PUPILS_A_HABIT)]
    habits += [""] * len(students)
    pupils = [
        MadeUpPupil(student, rng.uniform(0.6, 2.4), habit)
        for student, habit in zip(rng.sample(students, len(students)), habits, strict=False)
    ]
    own_set = _add_own_set(teacher)
    others = [code for code in bank.skills_for_age(classroom.age) if code not in MAIN_SKILLS]
    others = rng.sample(others, min(len(others), 2)) or list(MAIN_SKILLS[:1])
    for week in range(WEEKS):
        topics = [MAIN_SKILLS[(WEEKS - 1 - week + shift) % len(MAIN_SKILLS)] for shift in (0, 1)]
        if week == SET_WEEK:
            topics = [own_set]
        elif week in (1, 4):
            topics = others
        session = _add_session(teacher, classroom, topics, week)
        for pupil in pupils:
            attended = rng.random() > _ABSENT
            Player.objects.create(session=session, student=pupil.student, attended=attended)
            if attended:
                _play(session, pupil, week, rng)
    for weakest in sorted(pupils, key=lambda pupil: pupil.ability)[:1]:
        ratings.limit(weakest.student, MAIN_SKILLS[1], cap=2)


def _add_own_set(teacher: Teacher) -> str:
    facts = [
        Question(
            Kind.NUMBER,
            f"{a} × {b} = ?",
            answers=(BAD_KEY if (a, b) == BAD_FACT else str(a * b),),
        )
        for a, b in FACTS
    ]
    question_set = sets.set_named(teacher, _("Our tricky times tables"))
    sets.add_to_set(question_set, editing.add_questions(teacher, [(fact, None) for fact in facts]))
    return bank.set_topic(question_set.pk)


def _add_session(
    teacher: Teacher, classroom: Classroom, topics: list[str], week: int
) -> GameSession:
    day = timezone.localdate() - timedelta(weeks=WEEKS - 1 - week, days=1)
    day -= timedelta(days=max(0, day.weekday() - 4))
    began = timezone.make_aware(datetime.combine(day, time(9, 30)))
    game = SHIPPED[week % len(SHIPPED)]
    board = shipped_board(game)
    return GameSession.objects.create(
        teacher=teacher,
        classroom=classroom,
        code=f"{week:06}",
        projector_key=secrets.token_hex(16),
        game=game,
        title=dict(board.name),
        board=board_to_json(board),
        topics=topics,
        language=classroom.language,
        age=classroom.age,
        status=Status.ENDED,
        started_at=began,
        ended_at=began + timedelta(minutes=25),
    )


def _play(session: GameSession, pupil: MadeUpPupil, week: int, rng: Random) -> None:
    lesson = asking.Lesson(session.teacher_id, session.pk, tuple(session.topics), session.age)
    ability = pupil.ability + _LEVELS_A_WEEK * week
    student = pupil.student
    attempts = []
    for turn in range(1, QUESTIONS_A_SESSION + 1):
        language = student.language or session.language
        attempt = asking.ask(lesson, student.pk, Purpose.TURN, language, rng, at_stake=True)
        if turn == QUESTIONS_A_SESSION and rng.random() < _SLOW:
            answering.close(attempt)
        else:
            _work(attempt, pupil.habit, ability, rng)
        attempt.asked_at = session.started_at + timedelta(minutes=3 * turn + rng.random())
        attempts.append(attempt)
    Attempt.objects.bulk_update(attempts, ["asked_at"])


def _work(attempt: Attempt, habit: str, ability: float, rng: Random) -> None:
    asked = attempt.question
    chance = 1 / (1 + math.exp(2 * (attempt.level - ability)) / 3)
    habitual = [mistake for mistake in asked.mistakes if habit and mistake.code == habit]
    if habitual and rng.random() < _FOLLOWS_HABIT:
        first = _typed(asked, habitual[0])
    elif rng.random() < min(chance, 0.97):
        first = _right(asked)
    elif rng.random() < _ASKS_FOR_HELP:
        first = ""
    else:
        first = _slip(asked, rng)
    answering.answer(attempt, first, second_try=True)
    if attempt.is_open and attempt.first_answer:
        second = _right(asked) if rng.random() < 0.6 else _slip(asked, rng)
        answering.answer(attempt, second, second_try=True)
    answering.show_me(attempt)


def _right(asked: Asked) -> str:
    if asked.prompt == "{} × {} = ?".format(*BAD_FACT):
        return str(math.prod(BAD_FACT))
    return asked.answers[0] if asked.answers and asked.answers[0].isdigit() else shown_answer(asked)


def _typed(asked: Asked, mistake: Mistake) -> str:
    return mistake.answer if asked.language == "en" else mistake.answer.replace(".", ",")


def _slip(asked: Asked, rng: Random) -> str:
    """Mostly a miscount that means nothing, and now and then a known mistake."""
    right = _right(asked)
    if right.isdigit() and asked.kind == Kind.NUMBER and rng.random() < 0.8:
        return str(abs(int(right) + rng.choice((-3, -2, -1, 1, 2, 3, 10))))
    wrong = [option for option in asked.options if not judge(asked, option).correct]
    return rng.choice([_typed(asked, mistake) for mistake in asked.mistakes] or wrong or [""])
