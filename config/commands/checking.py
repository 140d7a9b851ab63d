"""What the two `check` commands share."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from django.utils import translation

from classrooms.files.refusal import MAX_BYTES, FileRefused
from classrooms.files.sheet import Skipped
from config.commands.output import Refusal

Result = TypeVar("Result")


def read_file(path: str | Path, reader: Callable[[bytes, str], Result]) -> Result:
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from error
    try:
        with translation.override("en"):
            return reader(data, "en")
    except FileRefused as error:
        raise Refusal(str(error)) from error


def remarks(skipped: Iterable[Skipped], notes: Iterable[str]) -> list[str]:
    return [
        *(f"Skipped {item.where}: {item.reason} {item.text}".rstrip() for item in skipped),
        *(f"Note: {note}" for note in notes),
    ]
