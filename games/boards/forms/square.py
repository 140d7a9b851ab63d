"""The form for one square: its picture, its story, and its effect or question."""

from dataclasses import replace
from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from classrooms.formatting import language
from classrooms.models import Teacher
from games.boards.editing import Losses, with_square
from games.boards.forms.text import LineField
from games.boards.picture_names import PICTURE_NAMES
from games.boards.sources import matching_questions, topic_of
from games.boards.wording import effect_words
from games.questions import bank
from games.rules.board import Ask, Board, Effect, Square
from games.rules.board_file import LONGEST_KEY, LONGEST_STORY, WAITS

FIXED = "fixed"
EFFECT_FIELDS = ("move", "number", "then")
MOVES = [
    ("", gettext_lazy("Stay")),
    ("forward", gettext_lazy("Go forward")),
    ("back", gettext_lazy("Go back")),
    ("go-to", gettext_lazy("Go to square")),
]
AFTERWARDS = {
    "again": Effect(again=True),
    **{f"wait-{turns}": Effect(wait=turns) for turns in WAITS[1:]},
    "well": Effect(well=True),
}
# What a square that has just become a question square does.
FIRST_ASK = Ask(right=Effect(by=2), wrong=Effect())


class QuestionSearchForm(forms.Form):
    search = LineField(label=gettext_lazy("Find a question"), required=False)
    question = LineField(required=False, max_length=LONGEST_KEY)


class SquareForm(QuestionSearchForm):
    picture = forms.ChoiceField(required=False, choices=PICTURE_NAMES.items())
    asks = forms.BooleanField(label=gettext_lazy("Ask a question here"), required=False)

    def __init__(self, teacher: Teacher, board: Board, number: int, data: Any = None) -> None:
        super().__init__(data)
        self.teacher, self.board, self.number = teacher, board, number
        self.square = board.special.get(number, Square())
        self.ask = self.square.ask or FIRST_ASK
        self.effects = {
            "effect": self.square.effect,
            "right": self.ask.right,
            "wrong": self.ask.wrong,
        }
        self.initial = {
            "picture": self.square.picture,
            "asks": self.square.ask is not None,
            "topic": FIXED if self.ask.question else topic_of(self.ask),
            "question": self.ask.question,
        }
        self.fields["topic"] = forms.ChoiceField(
            label=_("What to ask"), required=False, choices=_topic_choices(teacher)
        )
        self._add_stories()
        for name, effect in self.effects.items():
            self._add_effect(name, effect)

    @property
    def story(self) -> forms.BoundField:
        return self[f"story_{language()}"]

    @property
    def translations(self) -> list[forms.BoundField]:
        return [self[f"story_{code}"] for code, _name in settings.LANGUAGES if code != language()]

    @property
    def found_questions(self) -> list[tuple[str, str]]:
        typed = getattr(self, "cleaned_data", self.initial)
        return matching_questions(self.teacher, typed.get("search", ""), typed.get("question", ""))

    def clean(self) -> None:
        """Only what is on show is checked: a hidden box may hold anything."""
        typed = self.cleaned_data
        finish = self.number == self.board.squares
        shown = () if finish else ("right", "wrong") if typed["asks"] else ("effect",)
        for name in self.effects:
            self.errors.pop(f"{name}_number", None)
            if name in shown and typed.get(f"{name}_move"):
                self._check_number(name)
        if "right" in shown and typed.get("topic") == FIXED:
            key = typed.get("question", "")
            if not bank.find(self.teacher.pk, key, language()):
                self.add_error("search", _("Find a question, and tick it."))

    def changed_board(self) -> tuple[Board, Losses]:
        stories = dict(self.square.story) | {
            code: self.cleaned_data[f"story_{code}"] for code, _name in settings.LANGUAGES
        }
        story = {code: text for code, text in stories.items() if text}
        square = Square(self.cleaned_data["picture"], story)
        if self.number != self.board.squares:
            if self.cleaned_data["asks"]:
                square = replace(square, ask=self._ask())
            else:
                square = replace(square, effect=self._effect("effect"))
        return with_square(self.board, self.number, square), Losses()

    def _add_stories(self) -> None:
        for code, name in settings.LANGUAGES:
            self.initial[f"story_{code}"] = self.square.story.get(code, "")
            self.fields[f"story_{code}"] = LineField(
                label=_("Story") if code == language() else name,
                required=False,
                max_length=LONGEST_STORY,
                widget=forms.Textarea({"rows": 2, "lang": code}),
            )

    def _add_effect(self, name: str, effect: Effect) -> None:
        afterwards = {key: effect_words(then) for key, then in AFTERWARDS.items()}
        afterwards["well"] = _("Fall into the well")
        fields = (
            forms.ChoiceField(label=pgettext("noun", "Move"), required=False, choices=MOVES),
            forms.IntegerField(label=_("Number"), required=False),
            forms.ChoiceField(
                label=_("Then"), required=False, choices=[("", _("Nothing")), *afterwards.items()]
            ),
        )
        for part, field, value in zip(EFFECT_FIELDS, fields, _as_fields(effect), strict=True):
            self.fields[f"{name}_{part}"], self.initial[f"{name}_{part}"] = field, value

    def _check_number(self, name: str) -> None:
        least = self.board.start if self.cleaned_data[f"{name}_move"] == "go-to" else 1
        if self.cleaned_data.get(f"{name}_number") not in range(least, self.board.squares + 1):
            limits = {"least": least, "most": self.board.squares}
            self.add_error(
                f"{name}_number", _("Give a number from %(least)s to %(most)s.") % limits
            )

    def _effect(self, name: str) -> Effect:
        move, number, then = (self.cleaned_data.get(f"{name}_{part}", 0) for part in EFFECT_FIELDS)
        # A file can hold an effect that these boxes cannot show, such as a wait in the well.
        if (move, number, then) == _as_fields(self.effects[name]):
            return self.effects[name]
        effect = AFTERWARDS.get(then, Effect())
        if move == "go-to":
            return replace(effect, go_to=number)
        return replace(effect, by=number if move == "forward" else -number) if move else effect

    def _ask(self) -> Ask:
        ask = Ask(self._effect("right"), self._effect("wrong"))
        topic, key = self.cleaned_data["topic"], self.cleaned_data["question"]
        if topic == FIXED and key == self.ask.question:
            return replace(self.ask, right=ask.right, wrong=ask.wrong)
        if topic == FIXED:
            return replace(ask, question=key)
        if set_id := bank.set_id(topic):
            return replace(ask, question_set=set_id)
        return replace(ask, skill=topic)


def _as_fields(effect: Effect) -> tuple[str, int | None, str]:
    then = "again" if effect.again else ""
    if effect.well or effect.wait:
        then = "well" if effect.well else f"wait-{effect.wait}"
    if effect.go_to is not None:
        return "go-to", effect.go_to, then
    if effect.by:
        return "forward" if effect.by > 0 else "back", abs(effect.by), then
    return "", None, then


def _topic_choices(teacher: Teacher) -> list[tuple[str, Any]]:
    topics = bank.topics(teacher.pk)
    groups = [
        (_("One of your sets"), [(topic.code, topic.name) for topic in topics if not topic.ages]),
        (_("A skill"), [(topic.code, topic.name) for topic in topics if topic.ages]),
    ]
    return [
        ("", _("Today's skills")),
        (FIXED, _("One question that I choose")),
        *(group for group in groups if group[1]),
    ]
