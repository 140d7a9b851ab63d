"""Alphabetical order as a register has it. A database puts Łucja and Álvaro after Zofia."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Protocol, TypeVar

from classrooms import formatting
from classrooms.models import folded

# Letters that Unicode does not take apart into a plain letter and a mark.
_PLAIN = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "-": " "})
# In Polish these are letters of their own, each after every word with the plain letter.
_POLISH = str.maketrans(
    {"ą": "a~", "ć": "c~", "ę": "e~", "ł": "l~", "ń": "n~", "ó": "o~", "ś": "s~"}
    | {"ź": "z~1", "ż": "z~2"}
)


class Named(Protocol):
    @property
    def name(self) -> str: ...


NamedT = TypeVar("NamedT", bound=Named)


def name_key(name: str, language: str | None = None) -> tuple[str, str]:
    """Accents only break ties, and 9 comes before 10. By default in the active language."""
    text = re.sub(r"[0-9]+", lambda number: number[0].zfill(9), folded(name))
    if (language or formatting.language()) == "pl":
        text = text.translate(_POLISH)
    letters = unicodedata.normalize("NFD", text.translate(_PLAIN))
    return "".join(c for c in letters if not unicodedata.combining(c) and c not in "'’"), text


def by_name(things: Iterable[NamedT], language: str | None = None) -> list[NamedT]:
    return sorted(things, key=lambda thing: name_key(thing.name, language))
