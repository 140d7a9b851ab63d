from typing import Any

from django import forms

from classrooms.files.text import tidy


class LineField(forms.CharField):
    """Pasted text as one clean line."""

    def to_python(self, value: Any) -> str:
        return " ".join(tidy(super().to_python(value) or "").split())
