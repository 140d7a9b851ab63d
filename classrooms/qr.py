import segno


def qr_svg(url: str) -> str:
    """A whole `<svg>`, black on white with its quiet border, that fills the room it is given."""
    code = segno.make_qr(url, error="m")
    side, _ = code.symbol_size()
    dark = "".join(
        f"M{x} {y}h1v1h-1z"
        for y, row in enumerate(code.matrix_iter())
        for x, is_dark in enumerate(row)
        if is_dark
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}">'
        f'<rect width="{side}" height="{side}" fill="#fff"/><path fill="#000" d="{dark}"/></svg>'
    )
