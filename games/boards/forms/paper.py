"""The form for printing a board."""

from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from classrooms.files.papers import PAPERS
from classrooms.models import Teacher
from games.questions import bank

AGES = range(5, 13)
PILE_SIZES = (8, 16, 24, 0)


class PaperForm(forms.Form):
    paper = forms.ChoiceField(label=_("Paper"), choices=[(paper, paper) for paper in PAPERS])
    language = forms.ChoiceField(label=_("Language"), choices=settings.LANGUAGES)
    age = forms.TypedChoiceField(label=_("Pupils' age"), coerce=int, choices=[(n, n) for n in AGES])
    cards = forms.TypedChoiceField(
        label=_("Cards for each level"), coerce=int, choices=[(n, n) for n in PILE_SIZES]
    )

    def __init__(self, teacher: Teacher, data: Any = None) -> None:
        latest = teacher.classrooms.filter(archived=False).order_by("id").last()
        initial = {"language": (latest or teacher).language, "age": latest.age if latest else 8}
        super().__init__(data, initial=initial)
        self.fields["topics"] = forms.MultipleChoiceField(
            label=_("Skills and sets for the cards"),
            help_text=_("Tick none to get a mix that suits the pupils' age."),
            required=False,
            choices=[(topic.code, topic.name) for topic in bank.topics(teacher.pk)],
            widget=forms.CheckboxSelectMultiple,
        )
