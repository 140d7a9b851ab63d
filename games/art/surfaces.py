"""The hats' twelve surfaces. They come in pairs that are alike, and all in one colour."""

from itertools import product

from games.art.svg import INK, document, line, shape

GROUND = "#fdf0d0"
# Small enough for a fingertip's patch to show more than one repeat.
REPEAT = 20


def _scattered(motif: str) -> str:
    """A motif at every other crossing of a grid, like the black squares of a chessboard."""
    steps = range(0, 101, REPEAT // 2)
    return "".join(f"M{x} {y}{motif}" for x, y in product(steps, steps) if (x + y) % REPEAT)


def _rows(motif: str, gap: int, repeats: int) -> str:
    return "".join(f"M0 {y}{motif * repeats}" for y in range(gap // 2, 100, gap))


_ACROSS = _rows("H100", 10, 1)
_DOWN = "".join(f"M{x} 0V100" for x in range(5, 100, 10))
_RISING = "".join(f"M{x} 100l100-100" for x in range(-98, 100, 14))
_FALLING = "".join(f"M{x} 0l100 100" for x in range(-98, 100, 14))
_JOINTS = "".join(
    f"M{x} {y}v10" for x, y in product(range(5, 100, 10), range(-5, 100, 10)) if (x + y) % REPEAT
)
_SCALES = "".join(
    f"M{-(y % REPEAT)} {y}" + "a10 10 0 0 0 20 0" * 6 for y in range(0, 100, REPEAT // 2)
)

# Each is a path and the width of its line.
_PATTERNS = {
    "dots": (_scattered("v.1"), 8),
    "rings": (_scattered("m0-4a4 4 0 1 0 .1 0"), 2),
    "stripes": (_ACROSS, 3.5),
    "slopes": (_RISING, 3.5),
    "waves": (_rows("q5-7 10 0t10 0", 11, 5), 2.5),
    "zigzags": (_rows("l5-4 10 8 5-4", 11, 5), 2.5),
    "squares": (_ACROSS + _DOWN, 2),
    "diamonds": (_RISING + _FALLING, 2),
    "pluses": (_scattered("m-4 0h8m-4-4v8"), 2.5),
    "crosses": (_scattered("m-3-3 6 6m0-6-6 6"), 2.5),
    "bricks": (_ACROSS + _JOINTS, 2),
    "scales": (_SCALES, 2),
}
SURFACES = tuple(_PATTERNS)


def surface_svg(number: int) -> str:
    path, width = _PATTERNS[SURFACES[number]]
    pattern = f'<g stroke-linecap="round">{line(path, INK, width)}</g>'
    return document(shape("M0 0H100V100H0Z", GROUND) + pattern)
