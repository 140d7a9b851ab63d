"""The right answer written out, and the keys that a pupil needs to type it."""

import re

from games.maths.question import Asked, Form, Kind, Question
from games.maths.reading import Amount, ClockTime, Shape, read_key, tidy
from games.maths.units import is_known, is_money, unit_symbol, with_unit
from games.maths.writing import decimal_mark, write_decimal, write_money, write_number

_DECIMAL = re.compile(r"[0-9][.,]([0-9]+)")
_FRACTION = re.compile(r"[0-9]/[0-9]")
_NEGATIVE = re.compile(r"(?<![0-9])-[0-9]|°c")


def answer_text(question: Question | Asked) -> str:
    """The right option, or every accepted answer or pair, as stored."""
    if question.kind == Kind.MATCHING:
        return "; ".join(f"{left}={right}" for left, right in question.pairs)
    return "; ".join(question.answers)


def shown_answer(asked: Asked) -> str:
    """One right answer as a pupil should see it: in her language's format, with its unit."""
    if asked.kind == Kind.MATCHING:
        return "; ".join(f"{left} = {right}" for left, right in asked.pairs)
    if asked.kind != Kind.NUMBER:
        return asked.answers[0]
    ends = [asked.answers[0], asked.up_to] if asked.up_to else [asked.answers[0]]
    return " … ".join(_shown_key(end, asked.unit, asked.language) for end in ends)


def keypad_keys(asked: Asked) -> tuple[str, ...]:
    """The characters that the keypad needs beside its digits.

    They follow from what the pupil can see. If the answer needs one more than that,
    she gets them all, so that a lone minus key does not tell her the sign.
    """
    if asked.kind != Kind.NUMBER:
        return ()
    if isinstance(read_key(asked.answers[0]), ClockTime):
        return (":",)
    mark = decimal_mark(asked.language)
    seen = _signs_in(f"{asked.prompt} {asked.unit}", mark)
    if asked.form == Form.DECIMAL or is_money(unit_symbol(asked.unit)):
        seen.add(mark)
    if asked.form in (Form.SIMPLEST, Form.FRACTION, Form.MIXED):
        seen |= {"/", " "}
    every = (mark, "/", " ", "−")
    if _signs_in(asked.answers[0], mark) <= seen:
        return tuple(key for key in every if key in seen)
    return every


def _signs_in(text: str, mark: str) -> set[str]:
    plain = re.sub(r"(?<=[0-9]),(?=[0-9]{3}\b)", "", tidy(text)) if mark == "." else tidy(text)
    patterns = ((_DECIMAL, mark), (_FRACTION, "/ "), (_NEGATIVE, "−"))
    return {key for pattern, keys in patterns if pattern.search(plain) for key in keys}


def _shown_key(text: str, unit: str, language: str) -> str:
    key = read_key(text)
    if not isinstance(key, Amount):
        return text
    if key.unit and not is_known(key.unit):
        return re.sub(r"(?<=[0-9])\.(?=[0-9])", decimal_mark(language), text)
    unit = key.unit or unit
    if key.shape in (Shape.FRACTION, Shape.MIXED):
        top, bottom = key.terms
        whole = f"{int(abs(key.value)) - top // bottom} " if key.shape is Shape.MIXED else ""
        number = f"{'−' if key.value < 0 else ''}{whole}{top}/{bottom}"
    elif is_money(unit_symbol(unit)):
        number = write_money(key.value, language)
    elif key.shape is Shape.DECIMAL and (places := _DECIMAL.findall(tidy(text))):
        number = write_decimal(key.value, len(places[-1]), language)
    else:
        number = write_number(key.value, language)
    return with_unit(number, unit, language)
