import re

import pytest

from classrooms.files.pdf import Document
from games.art import COUNTERS, PICTURE_FOLDER, PICTURES, SURFACES, picture_svg, surface_svg
from tests.games.art.drawings import beyond_plain_shapes

FILES = sorted(file.stem for file in PICTURE_FOLDER.glob("*.svg"))


def test_every_name_has_its_file():
    pixies = [f"pixie-{number}{hat}" for number in range(12) for hat in ("", "-hat")]
    counters = [f"counter-{name}" for name in COUNTERS]
    assert {*PICTURES, *pixies, *counters, "pixie-hat", "pitch"} <= set(FILES)


def test_every_picture_is_plain_light_and_unlike_the_others():
    for name in FILES:
        svg = picture_svg(name)
        view, heaviest = ("1000 800", 12_000) if name == "pitch" else ("100 100", 3_500)
        assert not beyond_plain_shapes(svg), name
        assert f'viewBox="0 0 {view}"' in svg, name
        assert len(svg) < heaviest, name
    assert len({picture_svg(name) for name in FILES}) == len(FILES)


def test_every_picture_draws_in_a_pdf(caplog):
    pdf = Document("Pictures")
    for name in FILES:
        pdf.add_page()
        blank = len(pdf.pages[pdf.page].contents)
        pdf.draw_svg(picture_svg(name), 10, 10, 50)
        assert len(pdf.pages[pdf.page].contents) > blank + 200, name
    assert not caplog.records


def test_a_name_cannot_reach_outside_the_folder():
    with pytest.raises(KeyError):
        picture_svg("../pictures/puss")


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_has_as_many_pips_as_its_face(face):
    assert picture_svg(f"die-{face}").count("v.1") == face


def test_counters_differ_by_shape_and_by_colour():
    bodies = [
        re.search(r'<path d="([^"]+)" fill="(#\w+)"', picture_svg(f"counter-{name}")).groups()
        for name in COUNTERS
    ]
    shapes, colours = zip(*bodies, strict=True)
    assert len(set(shapes)) == len(set(colours)) == 8


def test_the_twelve_surfaces_differ_by_pattern_and_never_by_colour():
    surfaces = [surface_svg(number) for number in range(len(SURFACES))]
    assert len(set(surfaces)) == 12
    assert len({tuple(re.findall(r"#\w+", svg)) for svg in surfaces}) == 1
    for svg in surfaces:
        assert not beyond_plain_shapes(svg)
        assert len(svg) < 2_000
