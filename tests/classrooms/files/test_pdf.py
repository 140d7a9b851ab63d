import gc
import unicodedata
from io import BytesIO

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from pypdf import PdfReader

from classrooms.files import pdf
from classrooms.files.pdf import FONT, MISSING_LETTER, Document


@pytest.fixture(autouse=True)
def no_system_fonts(monkeypatch):
    monkeypatch.setattr(pdf, "SYSTEM_FONTS", ())


def first_page(document):
    return PdfReader(BytesIO(document.to_bytes())).pages[0]


def printed(text, style=""):
    document = Document("Names")
    document.add_page()
    document.set_font(FONT, style)
    document.multi_cell(0, text=text)
    return first_page(document).extract_text()


def save_font_with(letter, file):
    glyphs = [".notdef", "letter"]
    font = FontBuilder(1000)
    font.setupGlyphOrder(glyphs)
    font.setupCharacterMap({ord(letter): "letter"})
    font.setupGlyf({name: TTGlyphPen(None).glyph() for name in glyphs})
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "One letter", "styleName": "Regular"})
    font.setupOS2()
    font.setupPost()
    font.save(file)


@pytest.mark.parametrize("style", ["", "B"])
def test_names_and_maths_signs_print_as_typed(style):
    text = "Łucja Conceição Nguyễn Ștefan Їжак <b> **x** ¾ × ÷ − ≤ ² €"
    assert printed(text, style) == text


def test_accents_typed_apart_join_their_letters():
    assert printed(unicodedata.normalize("NFD", "Żółć")) == "Żółć"


def test_invisible_characters_leave_no_mark():
    assert printed("Ana\x00\tSilva\r\nRui") == "Ana Silva\nRui"


def test_a_letter_that_no_font_has_is_marked():
    assert printed("Li 王") == f"Li {MISSING_LETTER}"


@pytest.mark.parametrize("style", ["", "B"])
def test_a_letter_is_borrowed_from_the_first_readable_system_font(style, tmp_path, monkeypatch):
    absent, broken, good = (tmp_path / f"{name}.ttf" for name in ("absent", "broken", "Good One"))
    broken.write_text("not a font at all", encoding="utf-8")
    save_font_with("王", good)
    monkeypatch.setattr(pdf, "SYSTEM_FONTS", (absent, broken, good))
    assert printed("Li 王明", style) == f"Li 王{MISSING_LETTER}"


@pytest.mark.parametrize(
    ("paper", "landscape", "points"),
    [("A4", False, (595, 842)), ("A3", True, (1191, 842)), ("Letter", False, (612, 792))],
)
def test_the_page_is_the_size_of_the_paper(paper, landscape, points):
    document = Document("Board", paper, landscape=landscape)
    document.add_page()
    box = first_page(document).mediabox
    assert (round(box.width), round(box.height)) == points


def test_an_abandoned_document_leaves_no_font_open():
    document = Document("Never finished")
    file = document.current_font.ttfont.reader.file
    del document
    gc.collect()
    assert file.closed


def test_an_unknown_paper_is_refused_by_name():
    with pytest.raises(ValueError, match="A4, A3, Letter, not 'A5'"):
        Document("Board", "A5")
