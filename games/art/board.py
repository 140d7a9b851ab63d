"""A race board, drawn."""

from games.art.gallery import PICTURES, placed
from games.art.layout import Layout, Plot, is_featured, lay_out
from games.art.route import HEIGHT, WIDTH, Route
from games.art.scenery import scenery
from games.art.signs import DIGIT_WIDTH, signs
from games.art.svg import (
    CREAM,
    GOLD,
    INK,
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
TENTH = "#f9c9a0"
ASKS, HELPS, HINDERS = "#ffe48a", "#cdeeb4", "#ffc9c0"


def board_svg(board: Board, *, print_style: bool = False) -> str:
    layout = lay_out(board)
    # Pictures of a kind go together, which halves the compressed size.
    numbers = sorted(layout.plots, key=lambda number: _picture(board, number))
    parts = [
        '<g font-family="Andika" font-weight="bold" text-anchor="middle" '
        'stroke-linecap="round" stroke-linejoin="round">',
        scenery(board.scenery, layout.route, print_style),
        *(_paving(layout.route, plot, n, print_style) for n, plot in layout.plots.items()),
        *(_face(board, layout, number, print_style) for number in numbers),
        *(_lettering(board, layout, number, print_style) for number in layout.plots),
        "</g>",
    ]
    svg = document("".join(parts), WIDTH, HEIGHT)
    return in_black_and_white(svg) if print_style else svg


def _paving(route: Route, plot: Plot, number: int, print_style: bool) -> str:
    """A stretch of the path, pointed at its front and notched at its back to show the way."""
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
    if square.ask:
        return "question"
    # A board from a file may name a picture that is not ours.
    return "star" if square.picture else ""


def _diameter(board: Board, layout: Layout, number: int) -> float:
    width, room = layout.route.width, layout.plots[number].room
    if number in (board.start, board.squares):
        return width * 1.16
    return min(room * 1.04, width * (1.12 if is_featured(board, number) else 1))


def _face(board: Board, layout: Layout, number: int, print_style: bool) -> str:
    """The picture, on a coloured disc if something happens here."""
    x, y = layout.plots[number].centre
    size, picture = _diameter(board, layout, number), _picture(board, number)
    if not is_featured(board, number):
        return placed(picture, (x, y + size * 0.13), size * 0.64) if picture else ""
    ground = disc((x, y), size / 2, WHITE if print_style else _mood(board, number), outline=4)
    return ground + (placed(picture, (x, y + size * 0.04), size * 0.74) if picture else "")


def _mood(board: Board, number: int) -> str:
    if number in (board.start, board.squares):
        return GOLD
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
    row = signs(
        board.special.get(number, Square()), number, (x, y + size * 0.44), size * 0.27, print_style
    )
    if not picture:
        lift = size * 0.06 if featured else 0
        return label((x, y - lift), text, min(size * (0.6 if number < 100 else 0.46), 64)) + row
    if not featured:
        return label((x, y - size * 0.31), text, size * 0.34, INK)
    tag, height = (x, y - size * 0.43), size * 0.31
    width = height * (len(text) * DIGIT_WIDTH + 0.5)
    return pill(tag, width, height, WHITE, outline=2) + label(tag, text, height) + row
