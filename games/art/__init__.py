"""Everything that is drawn, as SVG that a page and a PDF can both show."""

from games.art.board import board_svg
from games.art.gallery import COUNTERS, PICTURE_FOLDER, PICTURES, picture_svg
from games.art.layout import square_centres, square_size
from games.art.route import HEIGHT, WIDTH
from games.art.surfaces import SURFACES, surface_svg

__all__ = [
    "COUNTERS",
    "HEIGHT",
    "PICTURES",
    "PICTURE_FOLDER",
    "SURFACES",
    "WIDTH",
    "board_svg",
    "picture_svg",
    "square_centres",
    "square_size",
    "surface_svg",
]
