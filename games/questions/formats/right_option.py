"""Which option an answer cell means. In maths "2" may be the second option, or the option 2."""

import re
from enum import Enum, auto

from django.utils.translation import gettext as _

from games.maths import likeness
from games.questions.formats.entry import Unusable, excerpt, none_right, several_right
from games.questions.formats.layout import Layout
from games.questions.formats.words import Column

_POSITION = re.compile(r"(?:(?:option|answer) ?)?\(?(?:([1-9])(?:[.,]0+)?|([a-h]))[.)]?", re.I)
# A Polish or Portuguese spreadsheet takes "1,2" for a number, and may save it as 1.2.
_SEVERAL = re.compile(r"[1-9a-h](?:(?:[,;.&/ ]| and )+[1-9a-h])+", re.IGNORECASE)


class Naming(Enum):
    POSITION = auto()
    TEXT = auto()
    UNKNOWN = auto()


def naming_in(layout: Layout) -> Naming:
    """The rows that can be read in only one way show how the whole sheet is meant."""
    by_position = by_text = 0
    for row in layout.rows:
        key, options = layout.cell(row, Column.ANSWER), layout.cells(row, Column.OPTION)
        if key and any(options):
            at, named = _at_position(key, options), _with_text(key, options)
            by_position += bool(at and not named)
            by_text += bool(named and not at and not _SEVERAL.fullmatch(key))
    if layout.program and by_position >= by_text:
        return Naming.POSITION
    if by_position and not by_text:
        return Naming.POSITION
    return Naming.TEXT if by_text and not by_position else Naming.UNKNOWN


def right_option(key: str, options: list[str], naming: Naming, notes: list[str]) -> str:
    """`options` has an empty string for each empty column, since positions count those too."""
    if not key:
        raise none_right()
    at, named = _at_position(key, options), _with_text(key, options)
    if _SEVERAL.fullmatch(key) and (naming is Naming.POSITION or not named):
        raise several_right()
    if at and named and at != named:
        if naming is Naming.UNKNOWN:
            raise Unusable(
                _("“%(key)s” may be an option's number or its text. Write the option's letter.")
                % {"key": key}
            )
        return at if naming is Naming.POSITION else named
    if not (at or named):
        raise Unusable(
            _("The answer “%(answer)s” is not one of the options.") % {"answer": excerpt(key)}
        )
    if not at and naming is Naming.POSITION:
        notes.append(
            _("“%(key)s” is no option's number, so it was read as the answer itself.")
            % {"key": excerpt(key)}
        )
    return at or named


def _at_position(key: str, options: list[str]) -> str:
    found = _POSITION.fullmatch(key)
    if not found:
        return ""
    index = int(found[1]) - 1 if found[1] else ord(found[2].lower()) - ord("a")
    return options[index] if index < len(options) else ""


def _with_text(key: str, options: list[str]) -> str:
    if key in options:
        return key
    meant = likeness(key, "en")
    alike = [option for option in options if option and likeness(option, "en") == meant]
    return alike[0] if len(alike) == 1 else ""
