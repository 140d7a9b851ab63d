"""Things to count: arrays, grids of squares, base-ten blocks and parts of a whole."""

from games.maths.figures.pen import BLUE, GOLD, PAPER, SKY, Drawing, require, towards
from games.maths.writing import Number


def array(language: str, rows: Number, columns: Number) -> Drawing:
    drawing, cell = _table("array", rows, columns)
    for row in range(int(rows)):
        for column in range(int(columns)):
            centre = (6 + (column + 0.5) * cell, 6 + (row + 0.5) * cell)
            drawing.circle(centre, cell * 0.36, GOLD, 1.5)
    return drawing


def grid(language: str, rows: Number, columns: Number) -> Drawing:
    drawing, cell = _table("grid", rows, columns)
    drawing.box((6, 6), (int(columns) * cell, int(rows) * cell), SKY, 3)
    for row in range(1, int(rows)):
        drawing.line((6, 6 + row * cell), (drawing.width - 6, 6 + row * cell), width=1)
    for column in range(1, int(columns)):
        drawing.line((6 + column * cell, 6), (6 + column * cell, drawing.height - 6), width=1)
    return drawing


def ten_frame(language: str, count: Number) -> Drawing:
    require(count in range(21))
    frames = 2 if count > 10 else 1
    facts = {"count": str(count), "spaces": str(frames * 10)}
    drawing = Drawing(212, frames * 92, "ten_frame", facts)
    for space in range(frames * 10):
        x, y = 6 + space % 5 * 40, 6 + space // 5 * 40 + space // 10 * 12
        drawing.box((x, y), (40, 40), PAPER)
        if space < count:
            drawing.circle((x + 20, y + 20), 14, GOLD, 1.5)
    return drawing


def blocks(language: str, number: Number) -> Drawing:
    require(number in range(1, 500))
    hundreds, tens, ones = (int(digit) for digit in f"{int(number):03}")
    facts = {"hundreds": str(hundreds), "tens": str(tens), "ones": str(ones)}
    drawing, x = Drawing(0, 132, "blocks", facts), 6
    for columns, fill in [(10, SKY)] * hundreds + [(1, SKY)] * tens:
        drawing.box((x, 6), (columns * 12, 120), fill)
        for step in range(1, 10):
            drawing.line((x, 6 + step * 12), (x + columns * 12, 6 + step * 12), BLUE, 1)
            if step < columns:
                drawing.line((x + step * 12, 6), (x + step * 12, 126), BLUE, 1)
        x += columns * 12 + 10
    for one in range(ones):
        drawing.box((x + 6 + one // 5 * 20, 114 - one % 5 * 20), (12, 12), GOLD)
    drawing.width = x + 46
    return drawing


def fraction_bar(language: str, shaded: Number, parts: Number) -> Drawing:
    wholes = _wholes(shaded, parts)
    facts = {"shaded": str(shaded), "parts": str(parts), "wholes": str(wholes)}
    drawing, count = Drawing(332, wholes * 60, "fraction_bar", facts), int(parts)
    for part in range(wholes * count):
        corner = (6 + part % count * 320 / count, 6 + part // count * 60)
        drawing.box(corner, (320 / count, 48), GOLD if part < shaded else PAPER)
    return drawing


def fraction_circle(language: str, shaded: Number, parts: Number) -> Drawing:
    wholes = _wholes(shaded, parts)
    facts = {"shaded": str(shaded), "parts": str(parts), "wholes": str(wholes)}
    drawing, count = Drawing(wholes * 152, 152, "fraction_circle", facts), int(parts)
    steps = 72 // count + 1
    for part in range(wholes * count):
        centre = (76.0 + part // count * 152, 76.0)
        arc = [towards(centre, (part + step / steps) / count, 70) for step in range(steps + 1)]
        drawing.polygon([centre, *arc] if count > 1 else arc, GOLD if part < shaded else PAPER, 2)
    return drawing


def _table(described: str, rows: Number, columns: Number) -> tuple[Drawing, float]:
    require(rows in range(1, 21) and columns in range(1, 21))
    cell = min(36, 320 / int(columns), 220 / int(rows))
    facts = {"rows": str(rows), "columns": str(columns)}
    return Drawing(int(columns) * cell + 12, int(rows) * cell + 12, described, facts), cell


def _wholes(shaded: Number, parts: Number) -> int:
    require(parts in range(1, 25) and shaded in range(int(parts) * 4 + 1))
    return max(1, -(-shaded // parts))
