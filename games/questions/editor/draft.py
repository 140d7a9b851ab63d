"""What is in the editor's boxes, right or wrong, so that a fault never loses any of it."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from django.utils.datastructures import MultiValueDict

from games.maths import is_number, stored_key
from games.maths.reading import with_points_as_thousands

# More rows than any question may have, so that one too many is told and not cut off.
MAX_ROWS = 60


class Draft:
    """Fields by name. A row of boxes that can be repeated is several lists side by side."""

    def __init__(self, posted: MultiValueDict[str, str] | None = None) -> None:
        self.fields = {
            name: [text.replace("\0", "").replace("\r\n", "\n").strip() for text in texts]
            for name, texts in (posted.lists() if posted else ())
        }

    def __getitem__(self, name: str) -> str:
        return next(iter(self.fields.get(name, ())), "")

    def __setitem__(self, name: str, text: str) -> None:
        self.fields[name] = [text]

    def every(self, name: str) -> list[str]:
        return self.fields.get(name, [])[:MAX_ROWS]

    def filled(self, name: str) -> tuple[str, ...]:
        return tuple(filter(None, self.every(name)))

    def rows(self, names: Sequence[str], least: int = 0) -> list[tuple[str, ...]]:
        """Each row's boxes, with empty rows added to make `least`."""
        rows = list(zip_longest(*map(self.every, names), fillvalue=""))
        return rows + [("",) * len(names)] * (least - len(rows))

    def put(self, name: str, texts: Iterable[str]) -> None:
        # A box of one line would run two lines together.
        self.fields[name] = [text.replace("\n", " ") for text in texts]

    def put_rows(self, names: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
        for place, name in enumerate(names):
            self.put(name, (row[place] for row in rows))


def meant_key(typed: str, language: str) -> str:
    """A Portuguese teacher writes decimals with a comma, so her 1.250 is more than a thousand."""
    whole = with_points_as_thousands(typed, language) if is_number(typed) else typed
    return stored_key(whole, language)


def typed_key(key: str, language: str) -> str:
    """The opposite of `meant_key`: a key as she must type it for it to mean the same."""
    if meant_key(key, language) == key:
        return key
    return key.replace(",", "").replace(".", ",")
