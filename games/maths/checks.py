"""Whether a question, with its numbers drawn, is fit to ask."""

from dataclasses import replace

from games.maths.faults import Fault, QuestionError
from games.maths.judging import demand_of, judge, key_in
from games.maths.marking import compare, has_form, likeness
from games.maths.question import Asked, Form, Kind, Mistake
from games.maths.reading import Amount, ClockTime, is_number
from games.maths.writing import STORED

TRUE_OR_FALSE = ("true", "false")


def check_key(asked: Asked) -> None:
    """Raises unless a pupil could give the right answer."""
    if asked.kind == Kind.TRUEFALSE and asked.answers[0] not in TRUE_OR_FALSE:
        raise QuestionError(Fault.NOT_TRUE_OR_FALSE, asked.answers[0], "answers")
    if asked.kind == Kind.CHOICE and not set(asked.answers) <= set(asked.options):
        raise QuestionError(Fault.NOT_AN_OPTION, asked.answers[0], "answers")
    if asked.kind != Kind.NUMBER:
        return
    for field, keys in (
        ("answers", asked.answers),
        ("tolerance", (asked.tolerance,) if asked.tolerance else ()),
        ("up_to", (asked.up_to,) if asked.up_to else ()),
        ("mistakes", [mistake.answer for mistake in asked.mistakes]),
    ):
        for text in keys:
            if not is_number(text):
                raise QuestionError(Fault.NOT_A_NUMBER, text, field)
    key, demand = key_in(asked.answers[0], asked.unit), demand_of(asked)
    if demand.tolerance < 0:
        raise QuestionError(Fault.BAD_RANGE, asked.tolerance, "tolerance")
    if demand.up_to and not _in_order(key, demand.up_to):
        raise QuestionError(Fault.BAD_RANGE, asked.up_to, "up_to")
    if asked.form and not _can_take(key, asked.form):
        raise QuestionError(Fault.WRONG_FORM, asked.answers[0], "form")


def _in_order(first: Amount | ClockTime | None, last: Amount | ClockTime) -> bool:
    if isinstance(first, Amount) and isinstance(last, Amount):
        return first.value <= last.value
    if isinstance(first, ClockTime) and isinstance(last, ClockTime):
        return first.since_midnight <= last.since_midnight
    return False


def _can_take(key: Amount | ClockTime | None, form: str) -> bool:
    if isinstance(key, Amount):
        return has_form(key, form)
    return form == Form.CLOCK_24 and key is not None and not key.half


def check_distinct(asked: Asked) -> None:
    for mistake in asked.mistakes:
        if _is_right(asked, mistake):
            raise QuestionError(Fault.MISTAKE_IS_RIGHT, mistake.name, "mistakes")
    if len({likeness(option, asked.language) for option in asked.options}) < len(asked.options):
        raise QuestionError(Fault.REPEATED, "; ".join(asked.options), "options")
    if len(dict(asked.pairs)) < len(asked.pairs):
        raise QuestionError(Fault.REPEATED, asked.pairs[0][0], "pairs")


def _is_right(asked: Asked, mistake: Mistake) -> bool:
    if asked.kind != Kind.NUMBER:
        return judge(asked, mistake.answer).correct
    demand = replace(demand_of(asked), form="")
    keys = (key_in(answer, asked.unit) for answer in asked.answers)
    return any(key and compare(key, mistake.answer, STORED, demand).correct for key in keys)


def is_telling(asked: Asked) -> bool:
    """Whether each wrong answer points to one mistake only."""
    return len({likeness(slip.answer, STORED) for slip in asked.mistakes}) == len(asked.mistakes)
