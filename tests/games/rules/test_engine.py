import pytest

from games.rules import hats as hat_rules
from games.rules import race as race_rules
from games.rules.actions import ChooseBoot, Feel, FinishUp, Join, Leave, Skip, Stop, Throw
from games.rules.engine import Waiting, apply, waiting_for
from games.rules.errors import RuleError
from games.rules.events import QuestionClosed
from games.rules.state import Phase, Result

from .playing import (
    MOLICEIRO,
    PRINTED,
    PUSS,
    SHARED,
    SHUFFLE,
    claim,
    do,
    feel,
    hats,
    of_kind,
    put_back,
    race,
    throw,
)

TWO = race(PUSS, at=[1, 1])


def skip(game):
    return do(game, Skip(game.turn))


@pytest.mark.parametrize(
    ("game", "action", "code"),
    [
        (TWO, Throw(1, 1, (3,)), "not-your-turn"),
        (throw(TWO, 6), Throw(0, 1, (6,)), "stale"),
        (skip(TWO), Skip(1), "stale"),
        (TWO, ChooseBoot(0, 1, 1), "wrong-phase"),
        (TWO, Feel(0, 1, 1), "wrong-phase"),
        (TWO, Throw(0, 1, (7,)), "illegal-choice"),
        (TWO, Throw(0, 1, (1, 2)), "illegal-choice"),
        (TWO, Leave(2), "illegal-choice"),
        (TWO, Join(1), "illegal-choice"),
        (do(TWO, Stop()), Throw(0, 2, (3,)), "wrong-phase"),
        (do(TWO, Stop()), Join(2), "wait-for-next-game"),
        (race(MOLICEIRO, at=[1] * 8), Join(8), "wait-for-next-game"),
        (hats(), Join(2), "wait-for-next-game"),
    ],
)
def test_a_refusal_has_a_code(game, action, code):
    with pytest.raises(RuleError) as refusal:
        apply(game, action)
    assert refusal.value.code == code


def test_the_game_says_whom_and_what_it_waits_for():
    assert waiting_for(TWO) == Waiting(0, Phase.THROW, None)
    assert waiting_for(throw(race(PUSS, at=[7, 1]), 1)).question.square == 8
    assert waiting_for(do(TWO, Stop())) is None


@pytest.mark.parametrize("game", [throw(race(PUSS, [14, 1]), 1), race(PUSS, [15, 1], SHARED)])
def test_skipping_closes_the_question_in_the_way_with_no_penalty(game):
    game, events = apply(game, Skip(game.turn))
    assert [closed.result for closed in of_kind(QuestionClosed, events)] == [Result.UNANSWERED]
    assert (game.current, game.positions) == (1, (15, 1))


def test_a_seat_skipped_in_the_opening_goes_last():
    game, _ = race_rules.start(PUSS, 4, 0, PRINTED)
    assert throw(skip(game), 6).order == (0, 2, 3, 1)


def test_a_skipped_pick_takes_a_pixie_and_a_skipped_hat_goes_back():
    game, _ = hat_rules.start(SHUFFLE, 2, 0, PRINTED)
    assert (skip(game).owners[0], skip(game).current) == (0, 1)
    game = skip(feel(hats(), 0))
    assert (game.held, game.current, game.scores) == (None, 1, (0, 0))


def test_a_leaver_is_passed_over_without_spoiling_the_current_throw():
    game = do(race(PUSS, at=[1, 1, 1]), Leave(1))
    assert do(game, Throw(0, 1, (2,))).current == 2


def test_a_leaver_has_no_place_unless_they_come_back():
    game = do(race(PUSS, at=[1, 9, 5]), Leave(1))
    assert do(game, Stop()).places == (2, None, 1)
    assert do(do(game, Join(1)), Stop()).places == (3, 1, 2)


def test_leaving_can_make_someone_the_last_player():
    game = do(throw(race(PUSS, at=[79, 1, 1]), 1), Leave(2))
    assert (game.over, game.places) == (True, (1, 2, None))


def test_a_leavers_pixies_become_extras():
    game = do(claim(put_back(hats()), 1), Leave(1))
    assert game.bareheaded(None) == (3, 5, 7, 8, 9, 10, 11)


def test_a_latecomer_starts_on_the_first_square_and_plays_last():
    game = throw(throw(do(TWO, Join(2)), 1), 2)
    assert (game.current, game.positions) == (2, (2, 3, 1))


def test_finishing_up_completes_the_round_and_ranks_by_position():
    game = throw(do(throw(race(PUSS, at=[1, 1, 1]), 2), FinishUp()), 4)
    assert not game.over
    assert throw(game, 2).places == (2, 1, 2)


def test_finishing_up_ranks_hats_by_score():
    game = claim(do(put_back(hats()), FinishUp()), 1)
    assert (game.over, game.places) == (True, (2, 1))
