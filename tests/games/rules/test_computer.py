from dataclasses import replace
from random import Random

import pytest

from games.rules.actions import Answer, Claim
from games.rules.computer import choose
from games.rules.views import view

from .playing import PRACTICE, PUSS, feel, hats, put_back, race, throw


@pytest.mark.parametrize(
    ("start", "boots", "change"),
    [(17, 1, 1), (78, 1, -1), (62, 1, 0), (62, 3, 1)],
    ids=["avoids the hat", "finishes", "saves its boot", "spends when full"],
)
def test_the_computer_spends_boots_sensibly(start, boots, change):
    game = throw(race(PUSS, [start, 1], PRACTICE, boots), 3)
    assert choose(view(game, 0), Random(1)).change == change


def test_out_of_turn_it_only_answers_its_own_question():
    game = race(PUSS, [1, 1], PRACTICE)
    assert choose(view(game, 1), Random(1)) is None
    assert isinstance(choose(view(throw(game, 1), 0), Random(1)), Answer)


def test_it_claims_a_hat_that_it_judges_rightly():
    game = feel(hats(), 2)
    assert choose(view(game, 0), Random(1), accuracy=1) == Claim(0, game.turn, 2)


def test_its_memory_helps_but_fades():
    game = put_back(put_back(hats(), surface=2))
    rng = Random(1)

    def share_found(game):
        return sum(choose(view(game, 0), rng).spot == 9 for _ in range(400)) / 400

    assert 0.75 < share_found(game) < 0.95
    assert share_found(replace(game, round=20)) < 0.25
