import pytest
from django.urls import reverse

from games.boards import editing
from games.maths import Kind, Question
from games.questions.editing import add_question
from games.questions.sets import add_to_set, set_named
from games.rules.board import Board
from games.rules.board_file import shipped_board

SCRIPT = "<script>alert(1)</script>"


@pytest.fixture
def blank(teacher):
    return editing.create(teacher, Board(squares=30), "Treasure")


@pytest.fixture
def puss(teacher):
    return editing.create(teacher, shipped_board("puss-in-boots"), "Our cat")


def edit_url(custom):
    return reverse("boards:edit", args=[custom.pk])


def stored(custom):
    custom.refresh_from_db()
    return custom.board


def write_question(teacher, prompt, answer="7", picture=None, **fields):
    question = Question(fields.pop("kind", Kind.NUMBER), prompt, (answer,), **fields)
    return add_question(teacher, question, picture)


def make_set(teacher, name, keys):
    question_set = set_named(teacher, name)
    add_to_set(question_set, keys)
    return question_set
