"""What each question square of Puss in Boots asks in a teacher's games."""

from typing import Any

from django.db import transaction

from classrooms.models import Teacher
from games.questions import editing, shipped
from games.questions.models import QuestionSet, SquareChoice
from games.rules.board import Ask, Square
from games.rules.board_file import shipped_board

BOARD = "puss-in-boots"


def question_squares() -> dict[int, tuple[Square, Ask]]:
    special = sorted(shipped_board(BOARD).special.items())
    return {number: (square, square.ask) for number, square in special if square.ask}


def choices_of(teacher: Teacher) -> dict[int, SquareChoice]:
    choices = SquareChoice.objects.filter(teacher=teacher, board=BOARD)
    return {choice.square: choice for choice in choices}


def choose(
    teacher: Teacher,
    square: int,
    *,
    key: str = "",
    skill: str = "",
    question_set: QuestionSet | None = None,
) -> None:
    """With nothing chosen, the square goes back to asking its own."""
    where: dict[str, Any] = {"teacher": teacher, "board": BOARD, "square": square}
    if key or skill or question_set:
        chosen = {"question_key": key, "skill": skill, "question_set": question_set}
        SquareChoice.objects.update_or_create(defaults=chosen, **where)
    else:
        SquareChoice.objects.filter(**where).delete()


@transaction.atomic
def restore_printed(teacher: Teacher) -> None:
    SquareChoice.objects.filter(teacher=teacher, board=BOARD).delete()
    editing.set_retired(teacher, shipped.PRINTED, retired=False)
    for key in shipped.PRINTED:
        editing.restore(teacher, key)
