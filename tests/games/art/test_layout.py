import math
import random
from itertools import combinations, pairwise

import pytest

from games.art import HEIGHT, WIDTH, square_centres, square_size
from games.art.route import spiral_routes, winding_routes
from games.rules.board import Board, Effect, Path, Square
from games.rules.board_file import shipped_board


def every_size(path, share_special):
    chance = random.Random(1)
    kinds = [Square("frog"), Square("well", effect=Effect(wait=1))]
    for squares in range(20, 121):
        special = {
            number: chance.choice(kinds)
            for number in range(2, squares)
            if chance.random() < share_special
        }
        yield Board(squares, start=chance.randrange(2), path=path, special=special)


@pytest.mark.parametrize("share_special", [0, 0.3, 1])
@pytest.mark.parametrize("path", Path)
def test_squares_lie_in_view_in_a_chain_and_never_overlap(path, share_special):
    for board in every_size(path, share_special):
        centres, size = square_centres(board), square_size(board)
        assert list(centres) == list(range(board.start, board.squares + 1))
        assert size >= 36
        for x, y in centres.values():
            assert size / 2 <= x <= WIDTH - size / 2
            assert size / 2 <= y <= HEIGHT - size / 2
        # Centres are rounded to whole units.
        assert min(math.dist(*two) for two in combinations(centres.values(), 2)) >= size - 1.5
        # No square would fit between two neighbours.
        assert max(math.dist(*two) for two in pairwise(centres.values())) < size * 2


@pytest.mark.parametrize("routes", [winding_routes, spiral_routes])
def test_a_path_keeps_clear_of_itself_and_of_the_landmarks(routes):
    for route in routes():
        points = [route.at(route.length * step / 150) for step in range(151)]
        round_a_bend = math.ceil(route.width * 2 / (route.length / 150))
        for index, point in enumerate(points):
            for later in points[index + round_a_bend :]:
                assert math.dist(point, later) > route.width
            for centre, radius in (route.goal, route.home, route.lake):
                assert math.dist(point, centre) > radius * 0.85 + route.width / 2


@pytest.mark.parametrize(("key", "least"), [("puss-in-boots", 55), ("moliceiro", 75)])
def test_the_shipped_boards_have_large_squares(key, least):
    assert square_size(shipped_board(key)) >= least


def test_a_spiral_ends_near_the_middle():
    centres = square_centres(Board(63, path=Path.SPIRAL))
    middle = (WIDTH / 2, HEIGHT / 2)
    assert math.dist(centres[63], middle) < math.dist(centres[1], middle) / 2
