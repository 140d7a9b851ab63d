import pytest

from games.rules import race as rules
from games.rules.events import Finished, Jumped, MissedTurn, Overshot, SquareActed, Walked
from games.rules.state import Phase, Result

from .playing import PRINTED, PUSS, answer, of_kind, race, throw, throwing

RIGHT, WRONG = Result.FIRST_TRY, Result.NOT_RIGHT
# The seat to throw next, and the turns that the first seat has to miss.
AGAIN, PASSES, MISSES = (0, 0), (1, 0), (1, 1)
SQUARES = [
    (8, RIGHT, 8, AGAIN),
    (8, WRONG, 8, MISSES),
    (14, None, 14, MISSES),
    (15, RIGHT, 24, PASSES),
    (15, WRONG, 6, PASSES),
    (20, None, 1, PASSES),
    (26, RIGHT, 30, PASSES),
    (26, WRONG, 24, PASSES),
    (33, None, 38, PASSES),
    (34, RIGHT, 38, PASSES),
    (34, WRONG, 34, MISSES),
    (46, None, 46, MISSES),
    (56, None, 48, PASSES),
    (60, None, 60, AGAIN),
]


@pytest.mark.parametrize(("square", "result", "end", "then"), SQUARES)
def test_each_special_square(square, result, end, then):
    game = throw(race(PUSS, at=[square - 2, 1]), 2)
    if result:
        assert game.square_question.square == square
        game = answer(game, result)
    assert game.positions == (end, 1)
    assert (game.current, game.counters[0].waits) == then
    assert game.phase is Phase.THROW


def test_every_other_square_does_nothing():
    for square in set(range(2, 80)) - {row[0] for row in SQUARES}:
        game = throw(race(PUSS, at=[square - 1, 1]), 1)
        assert (game.positions, game.current, game.counters[0].waits) == ((square, 1), 1, 0)


def test_a_move_tells_its_walk_its_square_and_its_jump():
    _, events = throwing(race(PUSS, at=[52, 1]), 4)
    lion = SquareActed(0, 56, PUSS.special[56].effect)
    assert events[1:4] == [Walked(0, 52, 56), lion, Jumped(0, 56, 48)]


def test_counters_start_together_on_square_one():
    game, _ = rules.start(PUSS, 3, 0, PRINTED)
    assert game.positions == (1, 1, 1)


def test_the_youngest_starts_and_whoever_throws_a_six_is_next():
    game, _ = rules.start(PUSS, 4, 2, PRINTED)
    throwers = []
    for die in (1, 2, 6, 3, 6):
        throwers.append(game.current)
        game = throw(game, die)
    assert throwers == [3, 0, 1, 3, 0]
    assert (game.order, game.current, game.phase) == ((2, 1, 0, 3), 2, Phase.THROW)
    assert game.positions == (1, 1, 1, 1)


def test_two_players_need_no_opening_throws():
    game, _ = rules.start(PUSS, 2, 1, PRINTED)
    assert (game.order, game.current, game.phase) == ((1, 0), 1, Phase.THROW)


def test_a_six_throws_again_after_the_square_has_acted():
    game = throw(race(PUSS, at=[50, 1]), 6)
    assert (game.positions, game.current) == ((48, 1), 0)


def test_a_wait_cancels_the_extra_throw():
    assert throw(race(PUSS, at=[40, 1]), 6).current == 1


def test_extra_throws_never_add_up():
    game = throw(race(PUSS, at=[54, 1]), 6)
    assert game.current == 0
    assert throw(game, 1).current == 1


def test_a_six_still_throws_again_after_a_question():
    assert answer(throw(race(PUSS, at=[9, 1]), 6), WRONG).current == 0


def test_a_missed_turn_takes_its_place_in_the_round():
    game, events = throwing(throw(race(PUSS, at=[13, 1]), 1), 1)
    assert of_kind(MissedTurn, events) == [MissedTurn(0, in_well=False)]
    assert (game.current, game.round) == (1, 2)
    assert throw(game, 1).current == 0


def test_a_throw_past_the_castle_stays_and_a_six_still_throws_again():
    game, events = throwing(race(PUSS, at=[77, 1]), 6)
    assert (game.positions, game.current) == ((77, 1), 0)
    assert Overshot(0, needed=3) in events
    assert throw(game, 4).current == 1


def test_the_others_play_on_and_the_last_takes_the_last_place():
    game, events = throwing(race(PUSS, at=[74, 1, 79]), 6)
    assert Finished(0, 1) in events
    assert (game.places, game.current) == ((1, None, None), 1)
    game = throw(throw(game, 1), 1)
    assert (game.places, game.over) == ((1, 3, 2), True)
