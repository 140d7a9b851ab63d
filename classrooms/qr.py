from io import BytesIO

import segno


def qr_svg(url: str) -> str:
    """A whole `<svg>`, black on white with its quiet border, that fills the room it is given."""
    svg = BytesIO()
    segno.make_qr(url, error="m").save(
        svg, kind="svg", light="#fff", omitsize=True, xmldecl=False, svgclass=None, lineclass=None
    )
    return svg.getvalue().decode().strip()
