"""Where each square of a board lies."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise

from games.art.route import Route, spiral_routes, winding_routes
from games.art.svg import Point
from games.rules.board import Board, Effect, Path, Square

# How much longer than a plain square the others are, to make room for their pictures.
PICTURED = 1.25
FEATURED = 1.4


@dataclass(frozen=True)
class Plot:
    """A square's stretch of the route."""

    start: float
    end: float
    centre: Point
    # The diameter of the largest disc that stays clear of the next squares' discs.
    room: float


@dataclass(frozen=True)
class Layout:
    route: Route
    plots: Mapping[int, Plot]


def square_centres(board: Board) -> Mapping[int, Point]:
    plots = lay_out(board).plots
    return {number: (round(p.centre[0]), round(p.centre[1])) for number, p in plots.items()}


def square_size(board: Board) -> float:
    """The diameter of a disc that fits on any square."""
    layout = lay_out(board)
    return math.floor(min(layout.route.width, *(plot.room for plot in layout.plots.values())))


def is_featured(board: Board, number: int) -> bool:
    """The first square, the last, and those where something happens."""
    square = board.special.get(number, Square())
    return number in (board.start, board.squares) or bool(square.ask) or square.effect != Effect()


def lay_out(board: Board) -> Layout:
    numbers = range(board.start, board.squares + 1)
    return _lay_out(board.path, board.start, tuple(_share(board, number) for number in numbers))


def _share(board: Board, number: int) -> float:
    if is_featured(board, number):
        return FEATURED
    return PICTURED if board.special.get(number, Square()).picture else 1


@lru_cache(maxsize=64)
def _lay_out(path: Path, first: int, shares: tuple[float, ...]) -> Layout:
    # The path ends in a half disc at the middle of the first and of the last square.
    total = sum(shares) - (shares[0] + shares[-1]) / 2
    routes = spiral_routes() if path is Path.SPIRAL else winding_routes()
    # A square may be a little shorter than it is wide.
    route = max(
        routes, key=lambda route: min(route.width * 0.85, route.length / total * min(shares))
    )
    unit = route.length / total
    ends = list(accumulate((share * unit for share in shares), initial=-shares[0] * unit / 2))
    centres = [route.at((start + end) / 2) for start, end in pairwise(ends)]
    # On a bend, two centres are closer than they are along the route.
    squeezes = [
        math.dist(*neighbours) / (sum(lengths) * unit / 2)
        for neighbours, lengths in zip(pairwise(centres), pairwise(shares), strict=True)
    ]
    plots = {}
    for index, (start, end) in enumerate(pairwise(ends)):
        squeeze = min(squeezes[max(index - 1, 0) : index + 1])
        plots[first + index] = Plot(start, end, centres[index], (end - start) * squeeze)
    return Layout(route, plots)
