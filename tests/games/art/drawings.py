"""Reading a drawing back."""

from defusedxml.ElementTree import fromstring

ELEMENTS = {"svg", "g", "path", "circle", "ellipse", "rect", "text"}
# fmt: off
ATTRIBUTES = {
    "viewBox", "transform", "d", "x", "y", "cx", "cy", "r", "rx", "ry", "width", "height", "fill",
    "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin", "font-family", "font-size",
    "font-weight", "text-anchor",
}
# fmt: on


def beyond_plain_shapes(svg):
    """Styles, ids, links, filters and whatever else a strict page or a PDF may not take."""
    used = set()
    for element in fromstring(svg).iter():
        used |= {element.tag.removeprefix("{http://www.w3.org/2000/svg}"), *element.attrib}
    return used - ELEMENTS - ATTRIBUTES


def texts(svg):
    return [element.text for element in fromstring(svg).iterfind(".//{*}text")]
