"""Figures as a menu, with a labelled box for each number."""

import re

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.maths import FIGURES
from games.questions.editor.draft import Draft

NAMES = {
    "square": pgettext_lazy("shape", "Square"),
    "rectangle": _("Rectangle"),
    "triangle": _("Triangle"),
    "right_triangle": _("Right-angled triangle"),
    "polygon": _("Regular polygon"),
    "l_shape": _("L shape"),
    "angles": _("Two angles"),
    "array": _("Array of counters"),
    "grid": _("Grid of squares"),
    "ten_frame": _("Ten frame"),
    "blocks": _("Base-ten blocks"),
    "fraction_bar": _("Fraction bar"),
    "fraction_circle": _("Fraction circle"),
    "clock": _("Clock"),
    "number_line": _("Number line"),
    "bar_chart": _("Bar chart"),
}
LABELS = {
    "side": _("Side"),
    "unit": _("Unit (optional)"),
    "width": _("Width"),
    "height": _("Height"),
    "base": _("Base"),
    "left": _("Left side"),
    "right": _("Right side"),
    "sides": _("Number of sides"),
    "cut_width": _("Width cut out"),
    "cut_height": _("Height cut out"),
    "total": _("Both angles together"),
    "known": _("The labelled angle"),
    "rows": _("Rows"),
    "columns": _("Columns"),
    "count": _("Counters"),
    "number": _("Number"),
    "shaded": _("Shaded parts"),
    "parts": _("Parts in a whole"),
    "hour": _("Hour"),
    "minute": _("Minute"),
    "first": _("First number"),
    "last": _("Last number"),
    "step": _("Step between marks"),
    "arrow": _("Arrow at (optional)"),
    "a": _("Bar A"),
    "b": _("Bar B"),
    "c": _("Bar C"),
    "d": _("Bar D (optional)"),
}


def boxes(name: str) -> list[tuple[str, str]]:
    """The field and the label of each number that a figure takes."""
    return [(f"figure-{name}-{each}", str(LABELS[each])) for each in FIGURES[name].parameters]


def figure_of(draft: Draft) -> str:
    name = draft["figure"]
    if name not in FIGURES:
        return ""
    numbers = [draft[field] for field, _label in boxes(name)]
    while numbers and not numbers[-1]:
        numbers.pop()
    if any(len(_split(number, ",")) > 1 for number in numbers):
        # Decimal commas: semicolons must part the numbers, and a lone one takes a point.
        return f"{name}({'; '.join(numbers) if len(numbers) > 1 else numbers[0].replace(',', '.')})"
    return f"{name}({', '.join(numbers)})"


def put_figure(draft: Draft, figure: str) -> None:
    name, _bracket, inside = figure.strip().removesuffix(")").partition("(")
    name = re.sub("[ -]", "_", name.strip().lower())
    if name in FIGURES:
        draft["figure"] = name
        numbers = _split(inside, ";" if ";" in inside else ",")
        for (field, _label), number in zip(boxes(name), numbers, strict=False):
            draft[field] = number.strip()


def _split(text: str, separator: str) -> list[str]:
    """Only outside brackets."""
    parts: list[str] = []
    for piece in text.split(separator):
        if parts and parts[-1].count("(") > parts[-1].count(")"):
            parts[-1] += separator + piece
        else:
            parts.append(piece)
    return parts
