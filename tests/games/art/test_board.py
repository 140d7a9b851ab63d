import gzip
import math
import re
from io import BytesIO

import pytest
from defusedxml.ElementTree import fromstring
from pypdf import PdfReader

from classrooms.files.pdf import Document
from games.art import PICTURES, board_svg, picture_svg, square_centres
from games.rules.board import Ask, Board, Effect, Path, Square
from games.rules.board_file import shipped_board
from tests.games.art.drawings import beyond_plain_shapes, texts

shipped = pytest.mark.parametrize("key", ["puss-in-boots", "moliceiro"])


def times_shown(picture, svg):
    return svg.count(picture_svg(picture).partition(">")[2].removesuffix("</svg>"))


def with_square_7(square):
    return board_svg(Board(20, special={7: square}))


@pytest.mark.parametrize("scenery", ["kingdom", "lagoon"])
@pytest.mark.parametrize("path", Path)
@pytest.mark.parametrize(("squares", "start"), [(20, 1), (47, 0), (120, 0)])
def test_each_number_is_written_on_its_own_square(squares, start, path, scenery):
    board = Board(squares, start=start, path=path, scenery=scenery)
    svg, centres = board_svg(board), square_centres(board)
    assert not beyond_plain_shapes(svg)
    assert texts(svg) == [str(number) for number in range(start, squares + 1)]
    for text in fromstring(svg).iterfind(".//{*}text"):
        place = (float(text.get("x")), float(text.get("y")))
        assert min(centres, key=lambda number: math.dist(centres[number], place)) == int(text.text)


@shipped
def test_a_shipped_board_shows_all_its_pictures_and_is_light(key):
    board = shipped_board(key)
    svg = board_svg(board)
    for square in board.special.values():
        assert square.picture in PICTURES
        assert times_shown(square.picture, svg)
    assert not beyond_plain_shapes(svg)
    assert len(gzip.compress(svg.encode(), 6)) < 15_000


def test_a_board_with_every_picture_is_still_light():
    special = {n: Square(PICTURES[n % len(PICTURES)]) for n in range(1, 121)}
    assert len(gzip.compress(board_svg(Board(120, special=special)).encode(), 6)) < 22_000


@pytest.mark.parametrize(
    ("square", "sign", "times"),
    [
        (Square(effect=Effect(wait=1)), "sign-wait", 1),
        (Square(effect=Effect(wait=2)), "sign-wait", 2),
        (Square(effect=Effect(again=True)), "sign-again", 1),
        (Square(effect=Effect(well=True)), "sign-well", 1),
        (Square(ask=Ask(Effect(by=1), Effect())), "sign-question", 1),
        (Square("frog"), "sign-question", 0),
    ],
)
def test_a_square_bears_the_sign_of_its_effect(square, sign, times):
    assert times_shown(sign, with_square_7(square)) == times


@pytest.mark.parametrize(
    ("effect", "written"),
    [(Effect(by=5), "+5"), (Effect(by=-3), "−3"), (Effect(go_to=15), "15")],
)
def test_a_square_that_moves_you_says_how_far(effect, written):
    assert texts(with_square_7(Square(effect=effect)))[6:9] == ["7", written, "8"]


def test_a_long_wait_is_written_as_a_number():
    svg = with_square_7(Square(effect=Effect(wait=5)))
    assert times_shown("sign-wait", svg) == 1
    assert texts(svg)[6:9] == ["7", "×5", "8"]


def test_a_picture_that_is_not_ours_becomes_a_star_and_no_typed_text_gets_in():
    svg = with_square_7(Square("<dragon>", story={"en": "A dragon"}))
    assert times_shown("star", svg) == 1
    assert "dragon" not in svg


@shipped
def test_a_board_prints_in_greys_with_all_its_numbers(key, caplog):
    board = shipped_board(key)
    svg = board_svg(board, print_style=True)
    assert all(re.fullmatch(r"fff|(..)\1\1", colour) for colour in re.findall(r'"#(\w+)"', svg))
    pdf = Document("Board", landscape=True)
    pdf.add_page()
    pdf.draw_svg(svg, 12, 12, pdf.epw, pdf.eph)
    printed = []
    page = PdfReader(BytesIO(pdf.to_bytes())).pages[0]
    page.extract_text(visitor_text=lambda text, *_: printed.extend(text.split()))
    assert {str(number) for number in range(1, board.squares + 1)} <= set(printed)
    assert not [record for record in caplog.records if record.name.startswith("fpdf")]
