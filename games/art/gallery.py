"""The pictures in `pictures/`, one SVG file each."""

from functools import cache
from pathlib import Path

from games.art.svg import Point, in_black_and_white

PICTURE_FOLDER = Path(__file__).parent / "pictures"

COUNTERS = ("circle", "square", "triangle", "star", "heart", "diamond", "moon", "flower")

# What a square may show: the tale, the places by the lagoon, then the lagoon and its fields.
# fmt: off
PICTURES = (
    "puss", "mill", "rabbit", "feast", "partridges", "hat", "swim", "plan", "carriage", "ogre",
    "lion", "mouse", "castle", "boot", "question",
    "boat", "bridge", "city-hall", "dice", "well", "footpath", "station", "pillory", "pier",
    "heron", "flamingo", "fish", "eel", "crab", "shell", "reeds", "salt", "lighthouse",
    "striped-house", "windmill", "sun", "cloud", "gull", "anchor", "net", "oar", "seaweed", "duck",
    "frog", "stork", "bicycle", "tile", "sweets", "corn", "cow", "tree", "flower", "star", "kite",
    "bread", "butterfly",
)
# fmt: on


@cache
def _files() -> dict[str, str]:
    return {
        file.stem: "".join(file.read_text(encoding="utf-8").splitlines())
        for file in PICTURE_FOLDER.glob("*.svg")
    }


def picture_svg(name: str, *, print_style: bool = False) -> str:
    svg = _files()[name]
    return in_black_and_white(svg) if print_style else svg


def placed(name: str, centre: Point, size: float) -> str:
    """A picture as a part of a larger drawing."""
    x, y = centre
    content = picture_svg(name).partition(">")[2].removesuffix("</svg>")
    corner = f"{x - size / 2:.0f} {y - size / 2:.0f}"
    return f'<g transform="translate({corner}) scale({size / 100:.2f})">{content}</g>'
