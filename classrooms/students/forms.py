import json
import unicodedata
from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from classrooms.files.refusal import MAX_BYTES, FileRefused
from classrooms.models import Teacher
from classrooms.sorting import by_name
from classrooms.students.enrolling import MAX_PUPILS, Entry
from classrooms.students.models import NAME_LENGTH, Student
from classrooms.students.roster import Roster, read_roster


def clean_name(text: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    name = "".join(sign for sign in spaced if unicodedata.category(sign) not in ("Cc", "Cs"))
    # Joiners belong in some scripts' names, but are no name alone.
    return name.strip() if any(unicodedata.category(sign)[0] not in "CZ" for sign in name) else ""


class NamesForm(forms.Form):
    names = forms.CharField(
        label=_("Pupils' names"),
        help_text=_("Type or paste them, one on each line. First names are enough."),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 8, "spellcheck": "false", "autocomplete": "off"}),
    )
    file = forms.FileField(
        label=_("Or choose a file"),
        help_text=_("A class list from Excel (XLSX) or a CSV file. Only the names are kept."),
        required=False,
    )

    def read(self, language: str) -> Roster | None:
        """The file's names and then the typed ones. None, with the cause noted, if refused."""
        if not self.is_valid():
            return None
        upload, typed = self.cleaned_data["file"], self.cleaned_data["names"]
        sources = {"file": upload and upload.read(MAX_BYTES + 1), "names": typed.strip() and typed}
        rosters = []
        for field, source in sources.items():
            try:
                rosters += [read_roster(source, language)] if source else []
            except FileRefused as refusal:
                self.add_error(field, str(refusal))
        roster = Roster(
            pupils=tuple(pupil for each in rosters for pupil in each.pupils),
            skipped=tuple(row for each in rosters for row in each.skipped),
            notes=tuple(note for each in rosters for note in each.notes),
        )
        if len(roster.pupils) > MAX_PUPILS:
            too_many = _("This list has more than %(limit)s names. Split it into classes.")
            self.add_error("file" if upload else "names", too_many % {"limit": MAX_PUPILS})
        return None if self.errors else roster


def pack(entries: list[Entry]) -> str:
    """The preview sends its ticked rows as one field: Django refuses a form of thousands."""
    return json.dumps([[entry.listed, entry.name] for entry in entries], ensure_ascii=False)


def unpack(packed: str) -> list[Entry] | None:
    """None for anything that the preview could not have sent. A row left blank is dropped."""
    try:
        entries = [Entry(*map(clean_name, row)) for row in json.loads(packed)]
    except (ValueError, TypeError, RecursionError):
        return None
    if len(entries) > MAX_PUPILS or any(len(entry.name) > NAME_LENGTH for entry in entries):
        return None
    return [entry for entry in entries if entry.name]


class PupilForm(forms.ModelForm):  # type: ignore[type-arg]
    language = forms.ChoiceField(
        label=_("Language"),
        required=False,
        choices=[("", _("The same as the class")), *settings.LANGUAGES],
    )

    class Meta:
        model = Student
        fields = ["name", "language", "large_text", "read_aloud"]

    def clean_name(self) -> str:
        if name := clean_name(self.cleaned_data["name"]):
            return name
        raise forms.ValidationError(_("Type the pupil's name."))


class MoveForm(forms.Form):
    def __init__(self, teacher: Teacher, student: Student, *args: Any) -> None:
        super().__init__(*args)
        others = teacher.classrooms.filter(archived=False).exclude(pk=student.classroom_id)
        self.classrooms = {str(each.pk): each for each in by_name(others)}
        choices = [(key, each.name) for key, each in self.classrooms.items()]
        self.fields["classroom"] = forms.ChoiceField(
            label=_("Move to"), choices=[("", _("Choose a class")), *choices]
        )
