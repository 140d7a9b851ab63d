"""Exact arithmetic for formulas, which refuses a result too large for a classroom."""

import operator
from collections.abc import Callable
from fractions import Fraction

from games.maths.faults import Fault, QuestionError
from games.maths.functions import Value
from games.maths.writing import Number

LARGEST = 10**12
HIGHEST_POWER = 40

Operator = Callable[[Value, Value], Value]


def number(value: Value) -> Number:
    if isinstance(value, str | bool):
        raise QuestionError(Fault.NOT_A_NUMBER, str(value).lower())
    return value


def truth(value: Value) -> bool:
    if not isinstance(value, bool):
        raise QuestionError(Fault.NOT_TRUE_OR_FALSE)
    return value


def bounded(value: Number) -> Number:
    """The value, as an `int` if it is whole, since those are far quicker than fractions."""
    if abs(value.numerator) > LARGEST or value.denominator > LARGEST:
        raise QuestionError(Fault.TOO_BIG)
    return value.numerator if value.denominator == 1 else value


def _power(base: Number, exponent: Number) -> Number:
    if exponent.denominator != 1:
        raise QuestionError(Fault.BAD_ARGUMENTS, "^")
    if abs(exponent.numerator) > HIGHEST_POWER:
        raise QuestionError(Fault.TOO_BIG)
    return Fraction(base) ** int(exponent)


def _arithmetic(apply: Callable[[Number, Number], Number]) -> Operator:
    return lambda left, right: bounded(apply(number(left), number(right)))


def _ordering(apply: Callable[[Number, Number], bool]) -> Operator:
    return lambda left, right: apply(number(left), number(right))


SUMS = {"+": _arithmetic(operator.add), "-": _arithmetic(operator.sub)}
PRODUCTS = {
    "*": _arithmetic(operator.mul),
    "/": _arithmetic(Fraction),
    "%": _arithmetic(operator.mod),
}
POWER = _arithmetic(_power)
COMPARISONS: dict[str, Operator] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": _ordering(operator.lt),
    "<=": _ordering(operator.le),
    ">": _ordering(operator.gt),
    ">=": _ordering(operator.ge),
}
