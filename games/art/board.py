"""A race board, drawn."""

from typing import NamedTuple

from games.art.gallery import PICTURES, placed
from games.art.layout import Layout, is_featured, lay_out
from games.art.route import HEIGHT, WIDTH
from games.art.scenery import scenery
from games.art.signs import DIGIT_WIDTH, signs
from games.art.svg import (
    CREAM,
    GOLD,
    WHITE,
    Point,
    disc,
    document,
    in_black_and_white,
    label,
    pair,
    pill,
    shape,
)
from games.rules.board import Board, Square

PAVING = (CREAM, "#fbe8c0")
# Every tenth square stands out, to count by.
TENTH = "#e4d8f6"


class Mood(NamedTuple):
    """The colours of a square where something happens."""

    paving: str
    disc: str


STARTS_OR_ENDS = Mood(GOLD, GOLD)
ASKS = Mood("#f7c948", "#fff0b8")
HELPS = Mood("#6dbb6a", "#e2f5d0")
HINDERS = Mood("#ee8672", "#ffe0d9")


def board_svg(board: Board, *, print_style: bool = False) -> str:
    layout = lay_out(board)
    # Pictures of a kind go together, so that they compress well.
    numbers = sorted(layout.plots, key=lambda number: _picture(board, number))
    parts = [
        '<g font-family="Andika" font-weight="bold" text-anchor="middle" '
        'stroke-linecap="round" stroke-linejoin="round">',
        scenery(board.scenery, layout.route, print_style),
        *(_paving(board, layout, number, print_style) for number in layout.plots),
        *(_face(board, layout, number, print_style) for number in numbers),
        *(_lettering(board, layout, number, print_style) for number in layout.plots),
        "</g>",
    ]
    svg = document("".join(parts), WIDTH, HEIGHT)
    return in_black_and_white(svg) if print_style else svg


def _paving(board: Board, layout: Layout, number: int, print_style: bool) -> str:
    """A stretch of the path, pointed at its front and notched at its back to show the way."""
    route, plot = layout.route, layout.plots[number]
    start, end = max(plot.start, 0), min(plot.end, route.length)
    half, point = route.width / 2, route.width * 0.07

    def edge(first: float, last: float, aside: float) -> str:
        stops = [route.at(first + (last - first) * step / 4 - point, aside) for step in range(5)]
        return f"{pair(stops[0])}{_curve(*stops[:3])}{_curve(*stops[2:])}"

    outline = (
        f"M{edge(start, end, half)}L{pair(route.at(end + point))} "
        f"{edge(end, start, -half)}L{pair(route.at(start + point))}Z"
    )
    fill = TENTH if number % 10 == 0 else PAVING[number % 2]
    if is_featured(board, number):
        fill = _mood(board, number).paving
    return shape(outline, WHITE if print_style else fill, outline=3)


def _curve(start: Point, through: Point, end: Point) -> str:
    x, y = (2 * through[axis] - (start[axis] + end[axis]) / 2 for axis in (0, 1))
    return f"Q{pair((x, y))} {pair(end)}"


def _picture(board: Board, number: int) -> str:
    square = board.special.get(number, Square())
    if square.picture in PICTURES:
        return square.picture
    if number == board.start:
        return "anchor" if board.scenery == "lagoon" else "puss"
    if number == board.squares:
        return "pier" if board.scenery == "lagoon" else "castle"
    # A board from a file may name a picture that is not ours.
    return "star" if square.picture else ""


def _diameter(board: Board, layout: Layout, number: int) -> float:
    width, room = layout.route.width, layout.plots[number].room
    if number in (board.start, board.squares):
        return min(room * 1.1, width * 1.16)
    return min(room * 1.04, width * (1.12 if is_featured(board, number) else 1))


def _number_side(layout: Layout, number: int) -> float:
    """How far right of the middle the number goes, from -1 to 1.

    Where the path climbs, numbers move to one verge and signs to the other, so as not to meet.
    """
    plot = layout.plots[number]
    x, y = layout.route.at((plot.start + plot.end) / 2, aside=1)
    right, down = x - plot.centre[0], y - plot.centre[1]
    return right if down < 0 else -right


def _face(board: Board, layout: Layout, number: int, print_style: bool) -> str:
    """The picture, on a coloured disc if something happens here."""
    x, y = layout.plots[number].centre
    size, picture = _diameter(board, layout, number), _picture(board, number)
    side = _number_side(layout, number)
    if not is_featured(board, number):
        centre = (x - side * size * 0.15, y + size * (0.14 - 0.06 * abs(side)))
        return placed(picture, centre, size * 0.62) if picture else ""
    ground = disc((x, y), size / 2, WHITE if print_style else _mood(board, number).disc, outline=3)
    return ground + (placed(picture, (x, y + size * 0.03), size * 0.76) if picture else "")


def _mood(board: Board, number: int) -> Mood:
    if number in (board.start, board.squares):
        return STARTS_OR_ENDS
    square = board.special[number]
    if square.ask:
        return ASKS
    effect = square.effect
    goes_back = effect.by < 0 if effect.go_to is None else effect.go_to < number
    return HINDERS if goes_back or effect.wait or effect.well else HELPS


def _lettering(board: Board, layout: Layout, number: int, print_style: bool) -> str:
    """The number and the signs, drawn last so that nothing covers them."""
    x, y = layout.plots[number].centre
    size, text = _diameter(board, layout, number), str(number)
    featured, picture = is_featured(board, number), _picture(board, number)
    side = _number_side(layout, number)
    rise = size * (0.45 - 0.19 * abs(side))
    square = board.special.get(number, Square())
    foot = (x - side * size * 0.1, y + max(rise, size * 0.37))
    row = signs(square, number, foot, size * 0.26, print_style)
    if not picture:
        lift = size * 0.06 if featured else 0
        return label((x, y - lift), text, min(size * (0.57 if number < 100 else 0.44), 64)) + row
    if not featured:
        return label((x + side * size * 0.27, y - rise * 0.4 - size * 0.13), text, size * 0.33)
    tag, height = (x + side * size * 0.34, y - rise), size * 0.3
    width = height * (len(text) * DIGIT_WIDTH + 0.5)
    return pill(tag, width, height, WHITE, outline=2) + label(tag, text, height) + row
