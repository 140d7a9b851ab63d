"""A question on its way into or out of a file."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from classrooms.files.sheet import Skipped
from games.maths import Question


@dataclass(frozen=True, slots=True)
class Entry:
    question: Question
    sets: tuple[str, ...] = ()
    language: str = ""
    where: str = ""
    # What was changed or left out while reading it.
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Reading:
    format: str
    questions: tuple[Entry, ...]
    skipped: tuple[Skipped, ...]
    # About the whole file, such as a column that was not read.
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Export:
    content: bytes
    extension: str
    left_out: tuple[Skipped, ...] = ()
    changed: tuple[Skipped, ...] = ()


class Unusable(Exception):
    """One question cannot be read or written. The message is the reason, for a teacher."""


def excerpt(text: str, length: int = 80) -> str:
    line = " ".join(text[: 4 * length].split())
    return line if len(line) <= length else line[: length - 1] + "…"


def at_line(number: int) -> str:
    return _("line %(line)s") % {"line": number}


def at_question(number: int) -> str:
    return _("question %(number)s") % {"number": number}


def several_right() -> Unusable:
    return Unusable(_("Several options are marked right, and a pupil can choose only one."))


def none_right() -> Unusable:
    return Unusable(_("No answer is marked as right."))


def other_kind(name: str) -> Unusable:
    return Unusable(
        _("Carabas cannot mark this kind of question: “%(kind)s”.") % {"kind": excerpt(name)}
    )


def media_note() -> str:
    return _("A picture, sound or link was left out. Check that the question works without it.")
