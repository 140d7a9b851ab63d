"""SVG's shapes in the figures' colours. Colours are literal, so that a PDF can draw them too."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from html import escape

from games.maths.faults import Fault, QuestionError

INK, PAPER, FAINT = "#26324a", "#ffffff", "#9aa7bd"
SKY, BLUE, SAND, GOLD, RED = "#d9ecfb", "#2f74c0", "#fff4d9", "#f7bf4f", "#c23b2e"

Point = tuple[float, float]


@dataclass
class Drawing:
    """A figure's shapes, with the code and the numbers of its text alternative."""

    width: float
    height: float
    described: str
    facts: dict[str, str]
    shapes: list[str] = field(default_factory=list)

    def line(self, start: Point, end: Point, colour: str = INK, width: float = 2) -> None:
        self.shapes.append(
            f'<line x1="{start[0]:.1f}" y1="{start[1]:.1f}" x2="{end[0]:.1f}" y2="{end[1]:.1f}" '
            f'stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>'
        )

    def polygon(self, corners: Sequence[Point], fill: str, width: float = 3) -> None:
        points = " ".join(f"{x:.1f},{y:.1f}" for x, y in corners)
        self.shapes.append(
            f'<polygon points="{points}" fill="{fill}" stroke="{INK}" stroke-width="{width}" '
            'stroke-linejoin="round"/>'
        )

    def box(self, corner: Point, size: Point, fill: str, width: float = 2) -> None:
        (x, y), (across, down) = corner, size
        self.polygon([(x, y), (x + across, y), (x + across, y + down), (x, y + down)], fill, width)

    def circle(self, centre: Point, radius: float, fill: str, width: float = 2) -> None:
        self.shapes.append(
            f'<circle cx="{centre[0]:.1f}" cy="{centre[1]:.1f}" r="{radius:.1f}" fill="{fill}" '
            f'stroke="{INK if width else "none"}" stroke-width="{width}"/>'
        )

    def label(
        self, centre: Point, text: str, anchor: str = "middle", size: int = 20, colour: str = INK
    ) -> None:
        self.shapes.append(
            f'<text x="{centre[0]:.1f}" y="{centre[1] + size * 0.35:.1f}" font-size="{size}" '
            f'text-anchor="{anchor}" fill="{colour}">{escape(text)}</text>'
        )


def towards(centre: Point, turns: float, distance: float) -> Point:
    """The point so far from `centre`, so many turns clockwise from straight up."""
    angle = turns * math.tau
    return centre[0] + distance * math.sin(angle), centre[1] - distance * math.cos(angle)


def require(holds: bool) -> None:
    if not holds:
        raise QuestionError(Fault.BAD_FIGURE)
