"""The bank that comes with Carabas, read from the data files beside this one.

docs/skills.md describes their format. Nothing here imports Django.
"""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from types import MappingProxyType
from typing import Any

from games.maths import Kind, Mistake, Question, Variable
from games.maths.units import with_unit
from games.maths.words import LANGUAGES, known

PRINTED = ("printed-rabbit", "printed-partridges", "printed-swim", "printed-ride")

_CURRENCY = {"en": "£", "pl": "zł", "pt": "€"}
_SCHOOL_SIGNS = {"en": {}, "pl": str.maketrans("×÷", "·:"), "pt": str.maketrans("÷", ":")}
_PRICE = re.compile(r"¤\{([^{}]*)\}")
_TEXT_FIELDS = ("prompt", "hint", "worked", "face", "unit")


@dataclass(frozen=True)
class Skill:
    code: str
    names: Mapping[str, str]
    # The ages that its first and last levels suit.
    ages: tuple[int, int]
    levels: int
    topic: str


@dataclass(frozen=True)
class Misconception:
    name: str
    advice: str


@cache
def skills() -> tuple[Skill, ...]:
    """Every skill, in teaching order within its topic."""
    return tuple(
        Skill(
            code,
            dict(zip(LANGUAGES, entry["name"], strict=True)),
            (entry["ages"][0], entry["ages"][1]),
            entry["levels"],
            topic,
        )
        for topic, listed in _read("skills.toml").items()
        for code, entry in listed.items()
    )


@cache
def questions(language: str) -> Mapping[str, Question]:
    """Every question by its key, which is the same in each language."""
    language = known(language)
    bank = {
        f"printed-{name}": _question(entry, language)
        for name, entry in _read("printed.toml").items()
    }
    for skill in skills():
        file = _read(f"skills/{skill.code}.toml")
        for name, entry in file.items():
            if name != "hint":
                shared = {"skill": skill.code, "level": int(name[0]), "hint": file["hint"]}
                bank[f"{skill.code}-{name}"] = _question(shared | entry, language)
    return MappingProxyType(bank)


def misconception(code: str, language: str) -> Misconception:
    entry, language = _read("misconceptions.toml")[code], known(language)
    return Misconception(_text(entry["name"], language), _text(entry["advice"], language))


@cache
def _read(path: str) -> dict[str, Any]:
    return tomllib.loads(files(__name__).joinpath(path).read_text(encoding="utf-8"))


def _question(entry: Mapping[str, Any], language: str) -> Question:
    answers = tuple(_text(entry[key], language) for key in ("answer", "or") if key in entry)
    wrong = tuple(_text(option, language) for option in entry.get("wrong", ()))
    mistakes = tuple(
        _mistake(code, answer, language) for code, answer in entry.get("mistakes", {}).items()
    )
    texts: dict[str, Any] = {field: _text(entry.get(field, ""), language) for field in _TEXT_FIELDS}
    return Question(
        kind=Kind(entry.get("kind", Kind.CHOICE if wrong else Kind.NUMBER)),
        answers=answers,
        options=answers + wrong if wrong else (),
        pairs=tuple(
            (_text(left, language), _text(right, language))
            for left, right in entry.get("pairs", ())
        ),
        form=entry.get("form", ""),
        mistakes=mistakes,
        variables=tuple(Variable(*letter) for letter in entry.get("let", {}).items()),
        conditions=(entry["when"],) if "when" in entry else (),
        figure=entry.get("figure", ""),
        skill=entry["skill"],
        level=entry["level"],
        **texts,
    )


def _mistake(code: str, answer: str | list[str], language: str) -> Mistake:
    entry = _read("misconceptions.toml")[code]
    name, hint = _text(entry["name"], language), _text(entry["hint"], language)
    return Mistake(name, _text(answer, language), hint, code)


def _text(written: str | list[str], language: str) -> str:
    """One text for all languages or a list of three, with the language's own money and signs."""
    text = written if isinstance(written, str) else written[LANGUAGES.index(language)]
    if "¤" in text:
        price = with_unit(r"{money(\1)}", _CURRENCY[language], language)
        text = _PRICE.sub(price, text).replace("¤", _CURRENCY[language])
    return text.translate(_SCHOOL_SIGNS[language])
