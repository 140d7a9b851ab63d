"""The landscape that lies behind a board's path."""

import math
from functools import cache
from itertools import cycle, product

from games.art.gallery import placed
from games.art.route import HEIGHT, WIDTH, Clearing, Route
from games.art.svg import WHITE, Point, line, pair, shape

GRASS = "#a5d06c"
WATER = "#7cc6e8"
SAND = "#f6e2ae"
SMALLEST_CLEARING = 17
MOST_CLEARINGS = 22


def scenery(name: str, route: Route, print_style: bool) -> str:
    """On paper the ground stays white."""
    ground, landmarks = (_water, _lagoon) if name == "lagoon" else (_fields, _kingdom)
    return ("" if print_style else ground(route)) + landmarks(route)


def _fields(route: Route) -> str:
    wheat = "M0 470Q170 420 330 520T430 800H0Z"
    furrows = "".join(f"M0 {y}q170-50 {310 + (y - 500) // 4} 50" for y in range(500, 760, 26))
    (x, y), radius = route.lake
    river = (
        f"M{pair((x - 130, 30))}C{pair((x - 190, y * 0.5))} {pair((x + 40, y * 0.6))} "
        f"{pair((x, y))}S{pair((x + 20, HEIGHT - 60))} {pair((min(x + 130, 950), HEIGHT - 30))}"
    )
    return "".join(
        (
            shape(f"M0 0H{WIDTH}V{HEIGHT}H0Z", GRASS),
            shape("M0 0H520Q470 220 280 250T0 330Z", "#86bf62"),
            shape("M1000 330Q800 300 720 470T640 800H1000Z", "#bfdd7f"),
            shape(wheat, "#f3d672"),
            line(furrows, "#e2b94b", 4),
            f'<g stroke-linecap="square">{line(river, SAND, 60)}</g>',
            shape(_blob(route.lake.centre, radius * 1.12), SAND),
            f'<g stroke-linecap="square">{line(river, WATER, 46)}</g>',
            shape(_blob(route.lake.centre, radius * 1.04), WATER),
            line(_ripple((x - radius * 0.6, y - radius * 0.4)), WHITE, 3),
            line(_ripple((x + radius * 0.1, y + radius * 0.7)), WHITE, 3),
            shape(_blob(route.goal.centre, route.goal.radius * 1.02), "#c9e595"),
        )
    )


def _kingdom(route: Route) -> str:
    (x, y), radius = route.lake
    return "".join(
        (
            _standing_in(route.goal, "castle"),
            _standing_in(route.home, "mill"),
            placed("duck", (x + radius * 0.25, y - radius * 0.3), radius * 0.7),
            placed("fish", (x - radius * 0.35, y + radius * 0.35), radius * 0.55),
            _scatter(route, large=("tree", "tree", "cow", "tree"), small=("flower", "tree")),
        )
    )


def _water(route: Route) -> str:
    ripples = "".join(
        _ripple((x + y % 120 / 2, y)) for x, y in product(range(8, 960, 120), range(24, HEIGHT, 60))
    )
    islands = (shape(_blob(*island), SAND) for island in (route.goal, route.home))
    return shape(f"M0 0H{WIDTH}V{HEIGHT}H0Z", WATER) + line(ripples, "#c6e9f7", 3) + "".join(islands)


def _lagoon(route: Route) -> str:
    return "".join(
        (
            _standing_in(route.goal, "striped-house"),
            _standing_in(route.home, "lighthouse"),
            _standing_in(route.lake, "boat"),
            _scatter(route, large=("boat", "flamingo", "reeds"), small=("fish", "shell", "reeds")),
        )
    )


def _standing_in(clearing: Clearing, picture: str) -> str:
    return placed(picture, clearing.centre, clearing.radius * 1.7)


def _scatter(route: Route, large: tuple[str, ...], small: tuple[str, ...]) -> str:
    large_ones, small_ones = cycle(large), cycle(small)
    return "".join(
        _standing_in(clearing, next(large_ones if clearing.radius > 26 else small_ones))
        for clearing in _clearings(route)
    )


@cache
def _clearings(route: Route) -> tuple[Clearing, ...]:
    """The open ground that the path and the landmarks leave, largest first."""
    path = [route.at(distance) for distance in range(0, round(route.length) + 24, 24)]
    room: dict[Point, float] = {
        (x, y): min(
            min(x, y, WIDTH - x, HEIGHT - y),
            min(math.dist((x, y), point) for point in path) - route.width / 2,
        )
        for x, y in product(range(20, WIDTH, 16), range(20, HEIGHT, 16))
    }

    def take(clearing: Clearing) -> None:
        for spot in room:
            room[spot] = min(room[spot], math.dist(spot, clearing.centre) - clearing.radius)

    for landmark in (route.goal, route.home, route.lake):
        take(landmark)
    found: list[Clearing] = []
    while len(found) < MOST_CLEARINGS:
        spot = max(room, key=room.__getitem__)
        if room[spot] < SMALLEST_CLEARING:
            break
        found.append(Clearing(spot, room[spot]))
        take(found[-1])
    return tuple(found)


def _ripple(start: Point) -> str:
    return f"M{pair(start)}q7 7 14 0q7 7 14 0"


def _blob(centre: Point, radius: float) -> str:
    """A disc with a wavering edge."""
    x, y = centre
    corners = [
        (x + radius * reach * math.cos(turn), y + radius * reach * math.sin(turn))
        for step, reach in enumerate((1.2, 1.02, 1.14, 1.0, 1.22, 0.98, 1.12, 1.05))
        for turn in (step * math.pi / 4,)
    ]
    following = [*corners[1:], corners[0]]
    middles = [((a + c) / 2, (b + d) / 2) for (a, b), (c, d) in zip(corners, following, strict=True)]
    curves = (f"Q{pair(c)} {pair(m)}" for c, m in zip(corners, middles, strict=True))
    return f"M{pair(middles[-1])}{''.join(curves)}Z"
