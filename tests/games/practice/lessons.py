"""Short ways to put questions in a bank and have pupils answer them."""

from random import Random

from games.maths import Kind, Question, shown_answer
from games.practice import answering, asking
from games.practice.models import Purpose
from games.questions import bank, editing, sets


def lesson_on(session, *topics, age=9):
    return asking.Lesson(session.teacher_id, session.pk, topics, age)


def number(prompt, answer, **more):
    return Question(Kind.NUMBER, prompt, answers=(answer,), **more)


def add_set(teacher, *questions, name="Ours"):
    """Returns the set's topic and its questions' keys."""
    keys = editing.add_questions(teacher, [(question, None) for question in questions])
    question_set = sets.set_named(teacher, name)
    sets.add_to_set(question_set, keys)
    return bank.set_topic(question_set.pk), keys


def ask(session, pupil, *topics, rng=None, language="en", at_stake=True):
    rng = rng or Random(session.attempts.count())
    lesson = lesson_on(session, *topics)
    return asking.ask(lesson, pupil and pupil.pk, Purpose.TURN, language, rng, at_stake=at_stake)


def reply(attempt, *tries):
    for typed in tries:
        verdict = answering.answer(attempt, typed, second_try=True)
        assert verdict.nudge is None
    return attempt


def get_right(attempt):
    return reply(attempt, shown_answer(attempt.question))


def give_up(attempt):
    answering.show_me(attempt)
    return attempt
