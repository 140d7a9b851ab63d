"""Turns a question into what one pupil is asked, drawing a template's numbers."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from games.maths.faults import Fault, QuestionError
from games.maths.figures import fill_figure
from games.maths.formulas import Formula, Letters, fill, parse
from games.maths.functions import Value, write_value
from games.maths.judging import demand_of, judge, key_in
from games.maths.marking import compare, has_form, likeness
from games.maths.operators import truth
from games.maths.question import Asked, Form, Kind, Mistake, Question
from games.maths.reading import Amount, ClockTime, is_number
from games.maths.variables import parse_values, pick_value, restore_value
from games.maths.writing import STORED, write_fraction, write_mixed

MAX_TRIES = 500
# `problems` accepts a template only if this seed finds numbers for it, so a draw cannot fail.
PROVEN_SEED = 0
TRUE_OR_FALSE = ("true", "false")


def draw(question: Question, rng: Random, language: str) -> Asked:
    if not question.variables:
        asked = _written_out(question, {}, language)
    else:
        try:
            asked = search(question, rng, language)
        except QuestionError:
            asked = search(question, Random(PROVEN_SEED), language)
    if asked.kind in (Kind.CHOICE, Kind.MATCHING):
        return replace(asked, options=tuple(rng.sample(asked.options, len(asked.options))))
    return asked


def redraw(question: Question, asked: Asked) -> Asked:
    """The question as it now stands, with the numbers that `asked` was given."""
    again = _written_out(question, letters_of(question, asked), asked.language)
    if sorted(again.options) == sorted(asked.options):
        return replace(again, options=asked.options)
    return again


def letters_of(question: Question, asked: Asked) -> Letters:
    stored, letters = dict(asked.values), dict[str, Value]()
    for variable in question.variables:
        source = parse_values(variable.values)
        if isinstance(source, Formula):
            letters[variable.name] = source.value(letters, STORED)
        elif variable.name in stored:
            letters[variable.name] = restore_value(stored[variable.name])
        else:
            raise QuestionError(Fault.UNKNOWN_LETTER, variable.name, "variables")
    return letters


def search(question: Question, rng: Random, language: str) -> Asked:
    """Draws until the numbers suit, or raises what stood in their way."""
    obstacle = QuestionError(Fault.IMPOSSIBLE, "; ".join(question.conditions), "conditions")
    for _ in range(MAX_TRIES):
        try:
            letters = _pick_letters(question, rng)
            if letters is not None:
                asked = _written_out(question, letters, language)
                check_key(asked)
                _check_distinct(asked)
                return asked
        except QuestionError as error:
            obstacle = error
    raise obstacle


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


def _check_distinct(asked: Asked) -> None:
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


def _pick_letters(question: Question, rng: Random) -> Letters | None:
    letters: dict[str, Value] = {}
    field = "variables"
    try:
        for variable in question.variables:
            letters[variable.name] = pick_value(variable.values, letters, rng)
        field = "conditions"
        suits = all(truth(parse(rule).value(letters, STORED)) for rule in question.conditions)
    except QuestionError as error:
        raise error.within(field) from None
    return letters if suits else None


def is_formula(key: str, kind: Kind) -> bool:
    """Whether a template's key is a formula, rather than text that may have gaps."""
    if "{" in key or not key:
        return False
    if kind == Kind.TRUEFALSE:
        return key.lower() not in TRUE_OR_FALSE
    # 4a reads as four of the unit "a", so only a bare number or a time is taken as written.
    return kind == Kind.NUMBER and not (is_number(key) and not any(map(str.isalpha, key)))


def _written_out(question: Question, letters: Letters, language: str) -> Asked:
    kind = question.kind

    def text(written: str) -> str:
        return fill(written, letters, language) if letters else written

    def key(written: str) -> str:
        if letters and is_formula(written, kind):
            return _write_key(parse(written).value(letters, STORED), question.form)
        if kind == Kind.NUMBER:
            return fill(written, letters, STORED) if letters else written
        return text(written).lower() if kind == Kind.TRUEFALSE else text(written)

    def within(field: str, write: Callable[[str], str], written: str) -> str:
        try:
            return write(written) if written else ""
        except QuestionError as error:
            raise error.within(field) from None

    pairs = tuple(
        (within("pairs", text, left), within("pairs", text, right))
        for left, right in question.pairs
    )
    options = tuple(within("options", text, option) for option in question.options)
    if kind == Kind.MATCHING:
        options = tuple(dict.fromkeys([*(right for _, right in pairs), *options]))
    return Asked(
        kind=kind,
        prompt=within("prompt", text, question.prompt),
        language=language,
        answers=tuple(within("answers", key, answer) for answer in question.answers),
        options=TRUE_OR_FALSE if kind == Kind.TRUEFALSE else options,
        pairs=pairs,
        unit=question.unit,
        tolerance=within("tolerance", key, question.tolerance),
        up_to=within("up_to", key, question.up_to),
        form=question.form,
        hint=within("hint", text, question.hint),
        worked=within("worked", text, question.worked),
        # A mistake whose formula gives nothing cannot be made with these numbers.
        mistakes=tuple(
            Mistake(slip.name, answer, within("mistakes", text, slip.hint), slip.code)
            for slip in question.mistakes
            if (answer := within("mistakes", key, slip.answer))
        ),
        figure=within("figure", lambda figure: fill_figure(figure, letters), question.figure),
        values=tuple((name, str(value)) for name, value in letters.items()),
    )


def _write_key(value: Value, form: str) -> str:
    if isinstance(value, str | bool):
        return write_value(value, STORED)
    if form == Form.MIXED:
        return write_mixed(value, STORED)
    if form in (Form.SIMPLEST, Form.FRACTION):
        return write_fraction(value, STORED)
    return write_value(value, STORED)
