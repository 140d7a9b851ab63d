"""The lines that a path can follow across the board, and the room left beside them."""

import json
import math
from bisect import bisect_right
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple

from games.art.svg import Point

WIDTH = 1000
HEIGHT = 800


class Clearing(NamedTuple):
    """A round piece of ground that the path keeps out of."""

    centre: Point
    radius: float


@dataclass(frozen=True, eq=False)
class Route:
    points: tuple[Point, ...]
    # The widest that the path may be without touching itself.
    width: float
    # Room for the three landmarks.
    goal: Clearing
    home: Clearing
    lake: Clearing

    @cached_property
    def _distances(self) -> list[float]:
        return list(accumulate((math.dist(*step) for step in pairwise(self.points)), initial=0))

    @property
    def length(self) -> float:
        return self._distances[-1]

    def at(self, distance: float, aside: float = 0) -> Point:
        """The point so far along the route, and so far to the right of it."""
        x, y = self._on_line(distance)
        (x0, y0), (x1, y1) = self._on_line(distance - 8), self._on_line(distance + 8)
        scale = aside / math.hypot(x1 - x0, y1 - y0)
        return x - (y1 - y0) * scale, y + (x1 - x0) * scale

    def _on_line(self, distance: float) -> Point:
        index = min(max(bisect_right(self._distances, distance), 1), len(self.points) - 1)
        before, after = self._distances[index - 1 : index + 1]
        share = (distance - before) / (after - before)
        return _between(self.points[index - 1], self.points[index], share)


@cache
def winding_routes() -> tuple[Route, ...]:
    """From a short, wide route to a long, narrow one."""
    text = (Path(__file__).parent / "winding_routes.json").read_text(encoding="utf-8")
    routes = []
    for drawn in json.loads(text):
        pairs = (bend.split(",") for bend in drawn["bends"].split())
        bends = [(float(x), float(y)) for x, y in pairs]
        places = (Clearing((x, y), r) for x, y, r in map(drawn.get, ("goal", "home", "lake")))
        routes.append(Route(tuple(_rounded(_rounded(bends))), drawn["width"], *places))
    return tuple(routes)


@cache
def spiral_routes() -> tuple[Route, ...]:
    return tuple(_spiral(lane) for lane in range(76, 180, 2))


def _spiral(lane: float) -> Route:
    """Half circles joined by straight lines, from the bottom left corner inwards."""
    width = lane * 0.84
    margin = lane / 2 + 8
    radius = HEIGHT / 2 - margin
    right, left = WIDTH - margin - radius, margin + radius - lane / 2
    points = [(margin, HEIGHT - margin)]
    side = 1
    while radius > lane * 0.8:
        x, y = (right, HEIGHT / 2) if side == 1 else (left, HEIGHT / 2 - lane / 2)
        goal = Clearing((x, y), radius - width / 2)
        for step in range(41):
            angle = math.pi * step / 40
            points.append(
                (x + side * radius * math.sin(angle), y + side * radius * math.cos(angle))
            )
        radius -= lane / 2
        side = -side
    # The last straight stops while there is still a whole lane between it and the bend ahead.
    points.append((left if side == -1 else right, points[-1][1]))
    corner = 62
    return Route(
        tuple(points),
        width,
        goal=Clearing(((left + right) / 2, goal.centre[1]), goal.radius),
        home=Clearing((WIDTH - corner - 4, corner + 4), corner),
        lake=Clearing((WIDTH - corner - 4, HEIGHT - corner - 4), corner),
    )


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _rounded(points: list[Point]) -> list[Point]:
    """Cut every corner (Chaikin's method)."""
    cuts = [_between(*step, share) for step in pairwise(points) for share in (0.25, 0.75)]
    return [points[0], *cuts, points[-1]]
