"""Judges a pupil's entry to a question of any kind, and names the mistake behind it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from games.maths.marking import (
    EXACT,
    RIGHT,
    WRONG,
    Demand,
    Nudge,
    Verdict,
    compare,
    plain_text,
    unfit,
)
from games.maths.question import Asked, Form, Kind
from games.maths.reading import Amount, ClockTime, Shape, read_amount, read_key, tidy
from games.maths.units import same_unit, unit_size, unit_symbol

_WORD = re.compile(r"[^\W\d]+[23]?|[£$€°]")
# These change the number before them, or leave a sum unfinished.
_NUMBER_WORD = re.compile(
    r"[kx%]|tens?|(?:hundred|thousand|mil|hal[fv]|third|quarter|dziesi|set[ekn]|tys|dezen|cent).*"
    r"|(?!month).*ths?"
)


def judge(asked: Asked, typed: str) -> Verdict:
    if asked.kind == Kind.MATCHING:
        return _judge_matches(asked, typed)
    if asked.kind in (Kind.CHOICE, Kind.TRUEFALSE):
        return _judge_option(asked, typed)
    if nudge := unfit(typed):
        return Verdict(nudge=nudge)
    return _judge_number(asked, typed) if asked.kind == Kind.NUMBER else _judge_text(asked, typed)


def join_matches(asked: Asked, chosen: Sequence[str]) -> str:
    """One entry from the answer chosen for each pair in turn; empty if any is missing."""
    offered = {_spaced(option) for option in asked.options}
    if len(chosen) != len(asked.pairs) or not offered.issuperset(map(_spaced, chosen)):
        return ""
    return "; ".join(f"{pair[0]}={right}" for pair, right in zip(asked.pairs, chosen, strict=True))


def key_in(text: str, unit: str) -> Amount | ClockTime | None:
    """A stored key, in the question's unit unless it names its own."""
    key = read_key(text)
    if unit and isinstance(key, Amount) and not key.unit:
        return Amount(key.value, key.shape, unit_symbol(unit), key.terms)
    return key


def demand_of(asked: Asked) -> Demand:
    # With a per cent sign beside the box, a typed 0.5 is half of one per cent.
    form = asked.form or (Form.PERCENT if asked.unit == "%" else "")
    if not (form or asked.tolerance or asked.up_to):
        return EXACT
    key, slack = key_in(asked.answers[0], asked.unit), read_key(asked.tolerance)
    tolerance = slack.value if isinstance(slack, Amount) else Fraction(0)
    if isinstance(slack, Amount) and isinstance(key, Amount) and slack.unit == "%" != key.unit:
        tolerance = abs(key.value) * slack.value / 100
    return Demand(form, tolerance, read_key(asked.up_to))


def _judge_number(asked: Asked, typed: str) -> Verdict:
    demand, verdicts = demand_of(asked), []
    for answer in asked.answers:
        if key := key_in(answer, asked.unit):
            verdict = compare(_with_prompts_unit(key, asked, typed), typed, asked.language, demand)
            if verdict.correct:
                return Verdict(nudge=Nudge.SUM) if _is_typed_back(asked, key, typed) else RIGHT
            verdicts.append(verdict)
        demand = replace(demand, up_to=None)
    nudges = [verdict.nudge for verdict in verdicts if verdict.nudge]
    if demand.form in nudges:
        return Verdict(nudge=Nudge(demand.form))
    if WRONG not in verdicts:
        return Verdict(nudge=nudges[0] if nudges else Nudge.UNREADABLE)
    first = key_in(asked.answers[0], asked.unit)
    unit = first.unit if isinstance(first, Amount) else ""
    for mistake in asked.mistakes:
        key = key_in(mistake.answer, unit)
        if key and compare(_with_prompts_unit(key, asked, typed), typed, asked.language).correct:
            return Verdict(mistake=mistake)
    return WRONG


def _with_prompts_unit(key: Amount | ClockTime, asked: Asked, typed: str) -> Amount | ClockTime:
    """A key of 9 takes "9 partridges" or "9 cm", if the prompt names that and no rival unit."""
    if not isinstance(key, Amount) or key.unit:
        return key
    amount = read_amount(typed, asked.language)
    if not (amount and amount.unit) or _NUMBER_WORD.fullmatch(amount.unit):
        return key
    # In a sentence "in" is not an inch.
    named = {unit_symbol(word) for word in _WORD.findall(tidy(asked.prompt)) if word != "in"}
    measures = unit_size(amount.unit)[0]
    rivals = {unit for unit in named if unit != amount.unit and unit_size(unit)[0] == measures}
    if rivals or not any(same_unit(amount.unit, unit) for unit in named):
        return key
    return replace(key, unit=amount.unit)


def _is_typed_back(asked: Asked, key: Amount | ClockTime, typed: str) -> bool:
    """Whether 12/3 merely copies the prompt's 12 ÷ 3, where the key is not a fraction."""
    amount = read_amount(typed, asked.language)
    if not (amount and isinstance(key, Amount)) or amount.shape is not Shape.FRACTION:
        return False
    if key.shape is Shape.FRACTION or asked.form:
        return False
    (top, bottom), prompt = amount.terms, tidy(asked.prompt)
    if key.shape is Shape.WHOLE:
        return {str(top), str(bottom)} <= set(re.findall(r"[0-9]+", prompt))
    return re.search(rf"(?<![0-9]){top} ?[÷:/] ?{bottom}(?![0-9])", prompt) is not None


def _judge_text(asked: Asked, typed: str) -> Verdict:
    if any(_same_text(answer, typed, asked.language) for answer in asked.answers):
        return RIGHT
    met = (slip for slip in asked.mistakes if _same_text(slip.answer, typed, asked.language))
    return Verdict(mistake=next(met, None))


def _same_text(answer: str, typed: str, language: str) -> bool:
    if plain_text(answer) == plain_text(typed):
        return True
    # A number among the accepted texts may be spelt another way, but keeps its shape and unit.
    key = read_amount(answer, language) if len(answer) < 30 else None
    return key is not None and key == read_amount(typed, language)


def _judge_option(asked: Asked, typed: str) -> Verdict:
    chosen = _spaced(typed)
    if not chosen:
        return Verdict(nudge=Nudge.EMPTY)
    if chosen in map(_spaced, asked.answers):
        return RIGHT
    if chosen not in map(_spaced, asked.options):
        return Verdict(nudge=Nudge.NOT_AN_OPTION)
    met = (mistake for mistake in asked.mistakes if _spaced(mistake.answer) == chosen)
    return Verdict(mistake=next(met, None))


def _judge_matches(asked: Asked, typed: str) -> Verdict:
    entry = _spaced(typed)
    if not all(_spaced(f"{left}=") in entry for left, _ in asked.pairs):
        return Verdict(nudge=Nudge.INCOMPLETE)
    if entry == _spaced(join_matches(asked, [right for _, right in asked.pairs])):
        return RIGHT
    met = (slip for slip in asked.mistakes if f"; {_spaced(slip.answer)};" in f"; {entry};")
    return Verdict(mistake=next(met, None))


def _spaced(text: str) -> str:
    """A browser changes line endings and a form trims spaces; neither changes the choice."""
    return " ".join(text.split())
