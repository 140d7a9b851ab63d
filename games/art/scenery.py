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
RIVER_WIDTH = 46
SMALLEST_CLEARING = 18
LARGEST_CLEARING = 52
MOST_CLEARINGS = 18


def scenery(name: str, route: Route, print_style: bool) -> str:
    """On paper the ground stays white."""
    ground, landmarks = (_water, _lagoon) if name == "lagoon" else (_fields, _kingdom)
    return ("" if print_style else ground(route)) + landmarks(route)


def _fields(route: Route) -> str:
    wheat = "M0 470Q170 420 330 520T430 800H0Z"
    furrows = "".join(f"M0 {y}q170-50 {310 + (y - 500) // 4} 50" for y in range(500, 760, 26))
    (x, y), radius = route.lake
    river = "M" + " ".join(map(pair, _river(route)))
    return "".join(
        (
            shape(f"M0 0H{WIDTH}V{HEIGHT}H0Z", GRASS),
            shape("M0 0H520Q470 220 280 250T0 330Z", "#86bf62"),
            shape("M1000 330Q800 300 720 470T640 800H1000Z", "#bfdd7f"),
            shape(wheat, "#f3d672"),
            line(furrows, "#e2b94b", 4),
            f'<g stroke-linecap="butt">{line(river, SAND, RIVER_WIDTH + 14)}</g>',
            shape(_blob(route.lake.centre, radius + 7), SAND),
            f'<g stroke-linecap="butt">{line(river, WATER, RIVER_WIDTH)}</g>',
            shape(_blob(route.lake.centre, radius), WATER),
            line(_ripple((x - radius * 0.6, y - radius * 0.4)), WHITE, 3),
            line(_ripple((x + radius * 0.1, y + radius * 0.7)), WHITE, 3),
            shape(_blob(*route.goal), "#c9e595"),
        )
    )


def _river(route: Route) -> list[Point]:
    """From the top edge, through the lake, to the bottom edge, meeting each edge squarely."""
    x, y = route.lake.centre
    sway = -85 if x < WIDTH * 0.8 else -30

    def bend(down: float) -> float:
        return sway * math.cos(down / HEIGHT * 3 * math.pi)

    return [(x + bend(down) - bend(y), down) for down in range(0, HEIGHT + 1, 16)]


def _kingdom(route: Route) -> str:
    (x, y), radius = route.lake
    clearings = _clearings(route, river=True)
    return "".join(
        (
            _standing_in(route.goal, "castle"),
            _scatter(clearings[:1], ("puss",)),
            _standing_in(route.home, "mill"),
            placed("duck", (x + radius * 0.25, y - radius * 0.3), radius * 0.7),
            placed("fish", (x - radius * 0.35, y + radius * 0.35), radius * 0.55),
            _scatter(clearings[1:], ("tree", "fir", "sheep", "tree", "flower")),
        )
    )


def _water(route: Route) -> str:
    ripples = "".join(
        _ripple((x + y % 120 / 2, y)) for x, y in product(range(8, 960, 120), range(24, HEIGHT, 60))
    )
    islands = (shape(_blob(*island), SAND) for island in (route.home, route.lake))
    return (
        shape(f"M0 0H{WIDTH}V{HEIGHT}H0Z", WATER) + line(ripples, "#c6e9f7", 3) + "".join(islands)
    )


def _lagoon(route: Route) -> str:
    return "".join(
        (
            _standing_in(route.goal, "boat"),
            _standing_in(route.home, "lighthouse"),
            _standing_in(route.lake, "salt"),
            _scatter(_clearings(route, river=False)[:9], ("reeds", "flamingo", "duck", "fish")),
        )
    )


def _standing_in(clearing: Clearing, picture: str) -> str:
    return placed(picture, clearing.centre, clearing.radius * 1.7)


def _scatter(clearings: tuple[Clearing, ...], pictures: tuple[str, ...]) -> str:
    return "".join(map(_standing_in, clearings, cycle(pictures)))


@cache
def _clearings(route: Route, *, river: bool) -> tuple[Clearing, ...]:
    """The open ground that the path and the landmarks leave, largest first."""
    path = [route.at(distance) for distance in range(0, round(route.length) + 24, 24)]
    room: dict[Point, float] = {
        (x, y): min(
            min(x, y, WIDTH - x, HEIGHT - y),
            min(math.dist((x, y), point) for point in path) - route.width / 2 - 3,
        )
        for x, y in product(range(20, WIDTH, 16), range(20, HEIGHT, 16))
    }

    def take(clearing: Clearing) -> None:
        for spot in room:
            room[spot] = min(room[spot], math.dist(spot, clearing.centre) - clearing.radius)

    for landmark in (route.goal, route.home, route.lake):
        take(landmark)
    for end in (route.points[0], route.points[-1]):
        take(Clearing(end, route.width * 0.75))
    for point in _river(route)[::2] if river else ():
        take(Clearing(point, RIVER_WIDTH / 2))
    found: list[Clearing] = []
    while len(found) < MOST_CLEARINGS:
        spot = max(room, key=room.__getitem__)
        if room[spot] < SMALLEST_CLEARING:
            break
        found.append(Clearing(spot, min(room[spot], LARGEST_CLEARING)))
        take(Clearing(spot, room[spot]))
    return tuple(found)


def _ripple(start: Point) -> str:
    return f"M{pair(start)}q7 7 14 0q7 7 14 0"


def _blob(centre: Point, radius: float) -> str:
    """A disc with a wavering edge."""
    x, y = centre
    corners = []
    for step in range(12):
        turn = step * math.pi / 6
        reach = radius * (1.03 + 0.05 * math.sin(3 * turn + 1))
        corners.append((x + reach * math.cos(turn), y + reach * math.sin(turn)))
    following = [*corners[1:], corners[0]]
    middles = [
        ((a + c) / 2, (b + d) / 2) for (a, b), (c, d) in zip(corners, following, strict=True)
    ]
    curves = (f"Q{pair(c)} {pair(m)}" for c, m in zip(corners, middles, strict=True))
    return f"M{pair(middles[-1])}{''.join(curves)}Z"
