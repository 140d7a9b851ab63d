"""The colours and the few SVG shapes that the drawings are put together from.

Only presentation attributes and literal colours: pages forbid inline styles, and fpdf2 knows no
CSS variables. No ids either, so that a drawing can stand in one page many times.
"""

import re

Point = tuple[float, float]

INK = "#3b2a1e"
CREAM = "#fff8ea"
WHITE = "#fff"
RED = "#b8322a"
GREEN = "#2f6f4a"
BLUE = "#23608f"
GOLD = "#f2b632"

_COLOUR = re.compile(r'(fill|stroke)="#([0-9a-f]{6})"')


def document(content: str, width: int = 100, height: int = 100) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{content}</svg>'


def pair(point: Point) -> str:
    return f"{point[0]:.0f} {point[1]:.0f}"


def disc(centre: Point, radius: float, fill: str, outline: float = 0) -> str:
    x, y = centre
    return f'<circle cx="{x:.0f}" cy="{y:.0f}" r="{radius:.0f}" {_paint(fill, outline)}/>'


def pill(centre: Point, width: float, height: float, fill: str, outline: float = 0) -> str:
    x, y = centre
    return (
        f'<rect x="{x - width / 2:.0f}" y="{y - height / 2:.0f}" width="{width:.0f}" '
        f'height="{height:.0f}" rx="{height / 2:.0f}" {_paint(fill, outline)}/>'
    )


def shape(path: str, fill: str, outline: float = 0) -> str:
    return f'<path d="{path}" {_paint(fill, outline)}/>'


def line(path: str, colour: str, width: float) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:.3g}"/>'


def label(centre: Point, text: str, size: float, colour: str = INK) -> str:
    x, y = centre
    # Andika's digits are 0.7 of the size tall, and fpdf2 cannot centre them by itself.
    baseline = y + size * 0.35
    return (
        f'<text x="{x:.0f}" y="{baseline:.0f}" font-size="{size:.0f}" fill="{colour}">{text}</text>'
    )


def in_black_and_white(svg: str) -> str:
    """Dark lines turn black and areas turn pale, to survive a photocopier and to spare ink."""

    def grey(match: re.Match[str]) -> str:
        red, green, blue = bytes.fromhex(match[2])
        lightness = 0.3 * red + 0.59 * green + 0.11 * blue
        if f"#{match[2]}" == INK:
            level = 0
        elif match[1] == "stroke" and lightness < 110:
            level = 102
        else:
            level = min(255, round(95 + lightness * 0.8))
        return f'{match[1]}="#{f"{level:02x}" * 3}"'

    return _COLOUR.sub(grey, svg)


def _paint(fill: str, outline: float) -> str:
    if outline:
        return f'fill="{fill}" stroke="{INK}" stroke-width="{outline:.2g}"'
    return f'fill="{fill}"'
