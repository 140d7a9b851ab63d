"""The small signs that tell what a square does."""

from games.art.gallery import placed
from games.art.svg import CREAM, GREEN, INK, RED, WHITE, Point, label, line, pair, pill
from games.rules.board import Square

DIGIT_WIDTH = 0.6


def signs(square: Square, number: int, centre: Point, height: float, print_style: bool) -> str:
    """All of a square's signs, in a row around `centre`."""
    effect = square.effect
    if square.ask:
        return placed("sign-question", centre, height * 1.3)
    move, forward = "", False
    if effect.go_to is not None:
        move, forward = str(effect.go_to), effect.go_to > number
    elif effect.by:
        move, forward = f"{effect.by:+}".replace("-", "−"), effect.by > 0
    # An hourglass for each missed turn, as long as they fit.
    long_wait = effect.wait > 2
    icons = ["sign-well"] * effect.well + ["sign-again"] * effect.again
    icons += ["sign-wait"] * (1 if long_wait else effect.wait)

    size = height * 0.9
    arrow = height * 0.6 if effect.go_to is not None else 0
    width = len(move) * size * DIGIT_WIDTH + arrow + height * 0.4 if move else 0
    left, y = centre[0] - (width + (len(icons) + long_wait) * height) / 2, centre[1]
    parts = [
        placed(icon, (left + width + (index + 0.5) * height, y), height * 1.2)
        for index, icon in enumerate(icons)
    ]
    if long_wait:
        count = (left + width + (len(icons) + 0.6) * height, y)
        parts.append(pill(count, height * 1.3, height, WHITE, outline=2))
        parts.append(label(count, f"×{effect.wait}", size))
    if move:
        fill, ink = (WHITE, INK) if print_style else (GREEN if forward else RED, CREAM)
        parts.append(pill((left + width / 2, y), width, height, fill, outline=2))
        parts.append(label((left + (width + arrow) / 2, y), move, size, ink))
        if arrow:
            parts.append(_arrow((left + height * 0.5, y), height * 0.22, forward, ink))
    return "".join(parts)


def _arrow(centre: Point, reach: float, forward: bool, colour: str) -> str:
    x, y = centre
    tip = x + reach if forward else x - reach
    head = f"M{pair((x, y - reach))} {pair((tip, y))} {pair((x, y + reach))}"
    return line(f"M{pair((x - reach, y))} {pair((x + reach, y))}{head}", colour, reach / 2)
