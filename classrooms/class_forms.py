from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from classrooms.models import Classroom, Teacher, folded

AGES = range(6, 13)


def _ages() -> list[tuple[int, str]]:
    return [(age, ngettext("%(age)s year", "%(age)s years", age) % {"age": age}) for age in AGES]


class ClassForm(forms.ModelForm):  # type: ignore[type-arg]
    age = forms.TypedChoiceField(label=_("Pupils' age"), choices=_ages, coerce=int)

    class Meta:
        model = Classroom
        fields = ["name", "age", "language"]
        labels = {"name": _("Name of the class"), "language": _("Pupils' language")}

    def __init__(self, teacher: Teacher, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.teacher = teacher
        self.fields["name"].widget.attrs.update(autocomplete="off", autofocus=not self.instance.pk)

    def clean_name(self) -> str:
        name = " ".join(self.cleaned_data["name"].split())
        others = self.teacher.classrooms.filter(archived=False).exclude(pk=self.instance.pk)
        if name != self.instance.name and folded(name) in {folded(each.name) for each in others}:
            raise forms.ValidationError(
                _("You already have a class with this name. To add pupils, open it under Classes.")
            )
        return name


class SettingsForm(ClassForm):
    class Meta(ClassForm.Meta):
        fields = [*ClassForm.Meta.fields, "sign_in"]
        labels = ClassForm.Meta.labels | {"sign_in": _("How pupils sign in")}
        widgets = {"sign_in": forms.RadioSelect}
        help_texts = {
            "sign_in": _(
                "Tapping a name is quickest. Pictures and cards stop children from playing as "
                "each other, and you print them once."
            )
        }


class ColleagueForm(forms.Form):
    def __init__(self, classroom: Classroom, *args: Any) -> None:
        super().__init__(*args)
        self.colleagues = Teacher.objects.exclude(classrooms=classroom).order_by("username")
        self.fields["teacher"] = forms.ModelChoiceField(
            self.colleagues, label=_("Add a teacher"), empty_label=_("Choose a teacher")
        )
