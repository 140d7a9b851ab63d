"""Units, known by their symbols and by their names in every language."""

import re
import unicodedata
from fractions import Fraction
from functools import cache, lru_cache

from games.maths.words import LANGUAGES, table
from games.maths.writing import NO_BREAK_SPACE

_POWERS = {
    "²": re.compile(r"(?:squared?|sq)(.+)|(.+?)(?:\^?2|squared?|kw|kwadratow[a-z]+|quadrados?)"),
    "³": re.compile(r"(?:cubic|cu)(.+)|(.+?)(?:\^?3|cubed|szescienn[a-z]+|cubicos?)"),
}
# Children shorten these, and the question makes plain what they mean.
_SHORTENED = {("°", "°C"), ("c", "°C"), ("gr", "g")}


@lru_cache(maxsize=1024)
def unit_symbol(written: str) -> str:
    """The symbol that `written` stands for. A word such as "birds" stands for itself."""
    plain = _plain(written)
    if plain in _symbols():
        return _symbols()[plain]
    for power, pattern in _POWERS.items():
        if found := pattern.fullmatch(plain):
            base = _symbols().get(found[1] or found[2], "")
            if unit_size(base)[0] == "length":
                return base + power
    if plain.count("/") == 1:
        return "/".join(_symbols().get(part, part) for part in plain.split("/"))
    return plain


def same_unit(typed: str, wanted: str) -> bool:
    if typed == wanted or (typed, wanted) in _SHORTENED:
        return True
    return not is_known(wanted) and wanted in (typed + "s", typed.removesuffix("s"))


def is_known(symbol: str) -> bool:
    return symbol.rstrip("²³") in table("units")


def is_money(symbol: str) -> bool:
    return bool(table("units").get(symbol, {}).get("money"))


def unit_size(symbol: str) -> tuple[str, Fraction]:
    """What the unit measures, and its size beside the other units that measure the same."""
    base = symbol.rstrip("²³")
    unit = table("units").get(base)
    if unit is None:
        return symbol or "number", Fraction(1)
    power = symbol[len(base) :]
    return unit["measures"] + power, Fraction(unit["size"]) ** {"²": 2, "³": 3}.get(power, 1)


def unit_leads(unit: str, language: str) -> bool:
    """Whether the unit is written before its number."""
    return unit in ("£", "$") or (unit == "€" and language == "en")


def with_unit(number: str, unit: str, language: str) -> str:
    if unit_leads(unit, language):
        return f"−{unit}{number[1:]}" if number.startswith("−") else unit + number
    return number + unit if unit in ("", "%", "°", "p") else number + NO_BREAK_SPACE + unit


@cache
def _symbols() -> dict[str, str]:
    return {
        _plain(name): symbol
        for symbol, unit in table("units").items()
        for names in ([symbol], unit.get("also", []), *(unit[code] for code in LANGUAGES))
        for name in names
    }


def _plain(written: str) -> str:
    """Without capitals, accents, spaces or full stops, none of which changes a unit."""
    letters = unicodedata.normalize("NFKD", written.replace("º", "°").casefold().replace("ł", "l"))
    return "".join(
        letter
        for letter in letters
        if not (unicodedata.combining(letter) or letter.isspace() or letter == ".")
    )
