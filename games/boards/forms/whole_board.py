"""The form for a board's name, shape and rules."""

from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from classrooms.formatting import in_language
from classrooms.models import Teacher
from games.boards.editing import Losses, renamed, resized
from games.boards.forms.text import LineField
from games.rules.board import Board, Finish, Path
from games.rules.board_file import DICE, LONGEST_NAME, SIZES

RULES = ("path", "scenery", "dice", "finish", "six_again", "opening_throws", "play_on")


class BoardForm(forms.Form):
    name = LineField(label=_("Name"), max_length=LONGEST_NAME)
    squares = forms.IntegerField(label=_("Squares"), min_value=SIZES[0], max_value=SIZES[-1])
    dice = forms.TypedChoiceField(label=_("Dice"), coerce=int, choices=[(n, n) for n in DICE])
    path = forms.TypedChoiceField(
        label=_("Path"),
        coerce=Path,
        choices=[(Path.WINDING, _("Winding")), (Path.SPIRAL, _("Spiral"))],
    )
    scenery = forms.ChoiceField(
        label=_("Scenery"), choices=[("kingdom", _("Kingdom")), ("lagoon", _("Lagoon"))]
    )
    finish = forms.TypedChoiceField(
        label=_("Finishing rule"),
        coerce=Finish,
        choices=[
            (Finish.EXACT, _("Exact throw, or stay put")),
            (Finish.BOUNCE, _("Exact throw, or bounce back")),
            (Finish.PASS, _("Reach or pass the last square")),
        ],
    )
    six_again = forms.BooleanField(label=_("A six throws again"), required=False)
    opening_throws = forms.BooleanField(label=_("Throw for the order of play"), required=False)
    play_on = forms.BooleanField(label=_("Play on for places after a win"), required=False)

    def __init__(self, teacher: Teacher, board: Board, data: Any = None) -> None:
        initial = {key: getattr(board, key) for key in ("squares", *RULES)}
        super().__init__(data, initial=initial | {"name": in_language(board.name)})
        self.teacher, self.board = teacher, board

    def changed_board(self) -> tuple[Board, Losses]:
        board = replace(self.board, **{key: self.cleaned_data[key] for key in RULES})
        board = renamed(board, self.cleaned_data["name"], self.teacher)
        return resized(board, self.cleaned_data["squares"])
