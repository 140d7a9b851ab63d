"""The statements that run on every turn, written out: the ORM took far longer to build them than
the database took to run them. They are plain SQL that SQLite and PostgreSQL both read."""

from django.db import connection

from games.maths import levels
from games.practice.choosing import Past
from games.practice.models import MISSED, Attempt, Purpose, Rating

_HISTORY = """
    SELECT topic, question_key, outcome, numbers FROM practice_attempt
    WHERE {whose} AND purpose <> %s ORDER BY id DESC LIMIT %s
"""
_OF_A_PUPIL = _HISTORY.format(whose="student_id = %s")
_OF_NOBODY = _HISTORY.format(whose="session_id = %s AND student_id IS NULL")
_RATING = "SELECT * FROM practice_rating WHERE student_id = %s AND topic = %s"
_SAVE_STANDING = """
    UPDATE practice_rating
    SET value = %(value)s, answers = %(answers)s, stake_value = %(stake_value)s,
        stake_answers = %(stake_answers)s, highest_right = %(highest_right)s
    WHERE id = %(id)s
"""
_SAVE_MARKS = """
    UPDATE practice_attempt
    SET first_answer = %s, second_answer = %s, outcome = %s, mistake = %s, mistake_name = %s,
        reached = %s
    WHERE id = %s
"""


def history(session_id: int, student_id: int | None) -> list[Past]:
    """A pupil's latest questions, oldest first. Without a pupil, the session's unowned ones."""
    sql, whose = (_OF_NOBODY, session_id) if student_id is None else (_OF_A_PUPIL, student_id)
    with connection.cursor() as cursor:
        cursor.execute(sql, [whose, Purpose.CLAIM.value, levels.HISTORY])
        rows = cursor.fetchall()
    return [Past(topic, key, mark in MISSED, numbers) for topic, key, mark, numbers in rows[::-1]]


def find_rating(student_id: int, topic: str) -> Rating | None:
    with connection.cursor() as cursor:
        cursor.execute(_RATING, [student_id, topic])
        for row in cursor.fetchall():
            columns = (column[0] for column in cursor.description)
            return Rating(**dict(zip(columns, row, strict=True)))
    return None


def save_standing(rating: Rating, standing: levels.Rating) -> None:
    with connection.cursor() as cursor:
        cursor.execute(_SAVE_STANDING, {"id": rating.pk, **vars(standing)})


def save_marks(attempt: Attempt) -> None:
    tries = (attempt.first_answer, attempt.second_answer)
    marks = (str(attempt.outcome), attempt.mistake, attempt.mistake_name, attempt.reached)
    with connection.cursor() as cursor:
        cursor.execute(_SAVE_MARKS, [*tries, *marks, attempt.pk])
