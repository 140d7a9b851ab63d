"""The words that maths needs in each language, kept as data beside this file."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from games.maths.writing import Number

LANGUAGES = ("en", "pl", "pt")


@cache
def table(name: str) -> dict[str, Any]:
    return tomllib.loads(files(__name__).joinpath(f"{name}.toml").read_text(encoding="utf-8"))


def known(language: str) -> str:
    """The language itself if we have its words, and otherwise English."""
    return language if language in LANGUAGES else "en"


def agreeing(count: Number, forms: list[str]) -> str:
    """The form that goes with a number: one and many, or Polish one, a few, many, a fraction."""
    if abs(count) == 1:
        return forms[0]
    if len(forms) < 3 or count.denominator != 1:
        return forms[-1]
    whole = abs(count.numerator)
    few = whole % 10 in (2, 3, 4) and whole % 100 not in (12, 13, 14)
    return forms[1] if few else forms[2]
