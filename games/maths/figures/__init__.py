"""Figures, written like `rectangle(a, b, cm)` and drawn from a question's own numbers."""

import inspect
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from html import escape

from games.maths.faults import Fault, QuestionError
from games.maths.figures import counters, scales, shapes
from games.maths.figures.pen import Drawing
from games.maths.formulas import Formula, Letters, parse
from games.maths.operators import number
from games.maths.words import known, table
from games.maths.writing import STORED, write_number

LONGEST_UNIT = 10
_CALL = re.compile(r"\s*([\w -]+?)\s*\((.*)\)\s*", re.DOTALL)


@dataclass(frozen=True)
class Figure:
    paint: Callable[..., Drawing]

    @cached_property
    def parameters(self) -> tuple[str, ...]:
        return tuple(inspect.signature(self.paint).parameters)[1:]

    @cached_property
    def least(self) -> int:
        return len(self.parameters) - len(self.paint.__defaults__ or ())


_PAINTERS: tuple[Callable[..., Drawing], ...] = (
    shapes.square,
    shapes.rectangle,
    shapes.triangle,
    shapes.right_triangle,
    shapes.polygon,
    shapes.l_shape,
    shapes.angles,
    counters.array,
    counters.grid,
    counters.ten_frame,
    counters.blocks,
    counters.fraction_bar,
    counters.fraction_circle,
    scales.clock,
    scales.number_line,
    scales.bar_chart,
)
FIGURES = {paint.__name__: Figure(paint) for paint in _PAINTERS}


@lru_cache(maxsize=256)
def figure_svg(figure: str, language: str) -> str:
    """The SVG of an asked question's figure, or nothing if it has none."""
    if not figure:
        return ""
    drawing = _painted(figure, language)
    width, height = round(drawing.width), round(drawing.height)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width}" height="{height}" role="img" '
        f'aria-label="{escape(figure_text(figure, language))}">{"".join(drawing.shapes)}</svg>'
    )


def figure_text(figure: str, language: str) -> str:
    """What the figure shows, for a pupil who cannot see it."""
    if not figure:
        return ""
    drawing = _painted(figure, language)
    return str(table("figures")[drawing.described][known(language)].format(**drawing.facts))


def fill_figure(figure: str, letters: Letters) -> str:
    """The figure with numbers for its formulas. Raises if those numbers cannot be drawn."""
    name, arguments = _parsed(figure)
    written = (
        part if isinstance(part, str) else write_number(number(part.value(letters, STORED)), STORED)
        for part in arguments
    )
    filled = f"{name}({', '.join(written)})"
    _check_drawable(filled)
    return filled


def figure_letters(figure: str) -> frozenset[str]:
    arguments = _parsed(figure)[1] if figure else ()
    return frozenset().union(*(part.letters for part in arguments if isinstance(part, Formula)))


@lru_cache(maxsize=4096)
def _check_drawable(figure: str) -> None:
    _painted(figure, STORED)


def _painted(figure: str, language: str) -> Drawing:
    name, arguments = _parsed(figure)
    values = [part if isinstance(part, str) else part.value({}, STORED) for part in arguments]
    try:
        return FIGURES[name].paint(language, *values)
    except QuestionError:
        raise QuestionError(Fault.BAD_FIGURE, figure) from None


@lru_cache(maxsize=1024)
def _parsed(figure: str) -> tuple[str, tuple[Formula | str, ...]]:
    found = _CALL.fullmatch(figure.replace("{", "").replace("}", ""))
    name = re.sub("[ -]", "_", found[1].lower()) if found else ""
    if not found or name not in FIGURES:
        raise QuestionError(Fault.UNKNOWN_FIGURE, name or figure)
    texts, parameters = _split(found[2]), FIGURES[name].parameters
    if not FIGURES[name].least <= len(texts) <= len(parameters):
        raise QuestionError(Fault.BAD_FIGURE, figure)
    arguments = tuple(
        text.strip("\"' ") if parameter == "unit" else parse(text)
        for parameter, text in zip(parameters, texts, strict=False)
    )
    if any(isinstance(part, str) and len(part) > LONGEST_UNIT for part in arguments):
        raise QuestionError(Fault.BAD_FIGURE, figure)
    return name, arguments


def _split(arguments: str) -> list[str]:
    """Splits outside brackets: at semicolons if there are any, and otherwise at commas."""
    separator, texts, depth = ";" if ";" in arguments else ",", [""], 0
    for character in arguments:
        depth += (character == "(") - (character == ")")
        if character == separator and not depth:
            texts.append("")
        else:
            texts[-1] += character
    return texts
