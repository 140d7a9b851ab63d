"""What every PDF shares: its paper, its typeface, and a way to draw SVG."""

import os
import unicodedata
import weakref
from collections.abc import Mapping
from functools import cache
from io import BytesIO
from pathlib import Path

from fontTools.ttLib import TTFont, TTLibError
from fpdf import FPDF
from fpdf.fonts import TTFFont

from classrooms.files.papers import PAPERS

FONT = "Andika"
MISSING_LETTER = "\N{REPLACEMENT CHARACTER}"
MARGIN_MM = 12

_FONTS = Path(__file__).parent / "fonts"
_WINDOWS_FONTS = Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts"
# Fonts that cover many scripts and that come with each system.
SYSTEM_FONTS: tuple[Path, ...] = (
    _WINDOWS_FONTS / "arial.ttf",
    _WINDOWS_FONTS / "seguisym.ttf",
    _WINDOWS_FONTS / "Nirmala.ttf",
    _WINDOWS_FONTS / "msyh.ttc",
    _WINDOWS_FONTS / "malgun.ttf",
    Path("/System/Library/Fonts/Supplemental/Arial Unicode.ttf"),
    Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"),
    Path("/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf"),
    Path("/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf"),
    Path("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc"),
)


@cache
def _letters_in(font: Path) -> frozenset[str]:
    """Nothing, for a font that is not installed or cannot be read."""
    try:
        with font.open("rb") as file:
            return frozenset(map(chr, TTFont(file, fontNumber=0, lazy=True).getBestCmap() or ()))
    except (OSError, TTLibError):
        return frozenset()


def _close(fonts: Mapping[str, object]) -> None:
    for font in fonts.values():
        if isinstance(font, TTFFont):
            font.ttfont.close()


class Document(FPDF):
    """Measured in millimetres, and set in Andika, regular or bold ("B").

    A letter that Andika lacks is taken from a font of the system by `cell`, `multi_cell`,
    `write` and `table`. If no font has it, a question mark in a diamond stands in its place.
    Letters are set one by one from left to right, so Arabic and Hebrew come out reversed.
    """

    def __init__(self, title: str, paper: str = "A4", *, landscape: bool = False) -> None:
        if paper not in PAPERS:
            raise ValueError(f"The paper must be one of {', '.join(PAPERS)}, not {paper!r}.")
        super().__init__(orientation="L" if landscape else "P", unit="mm", format=paper)
        self._borrowed_fonts: list[str] = []
        # fpdf2 closes the font files only when it finishes a document.
        weakref.finalize(self, _close, self.fonts)
        self.set_title(title)
        self.set_creator("Carabas")
        self.set_margin(MARGIN_MM)
        self.add_font(FONT, "", _FONTS / "andika-400.ttf")
        self.add_font(FONT, "B", _FONTS / "andika-700.ttf")
        self.set_font(FONT, size=11)

    def normalize_text(self, text: str) -> str:
        """fpdf2 passes all text through here before it measures or sets it."""
        return "".join(map(self._printable, unicodedata.normalize("NFC", text)))

    def draw_svg(self, svg: str, x: float, y: float, width: float, height: float = 0) -> None:
        """Draw at `width`, or as large as fits in the middle of `width` by `height`."""
        # Left to itself, an SVG's text is set in a font with no Polish letters and no minus sign.
        svg = svg.replace("<text ", f'<text font-family="{FONT}" ')
        with self.local_context():
            self.image(BytesIO(svg.encode()), x, y, width, height, keep_aspect_ratio=bool(height))

    def to_bytes(self) -> bytes:
        return bytes(self.output())

    def _printable(self, letter: str) -> str:
        if letter == "\n" or letter in _letters_in(_FONTS / "andika-400.ttf"):
            return letter
        if letter.isspace() and letter != "\r":
            return " "
        if unicodedata.category(letter) in ("Cc", "Cf"):
            return ""
        for font in SYSTEM_FONTS:
            if letter in _letters_in(font):
                self._borrow(font)
                return letter
        return MISSING_LETTER

    def _borrow(self, font: Path) -> None:
        family = font.stem.lower()
        if family not in self._borrowed_fonts:
            self.add_font(family, "", font)
            self._borrowed_fonts.append(family)
            self.set_fallback_fonts(self._borrowed_fonts, exact_match=False)
