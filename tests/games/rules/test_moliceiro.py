from dataclasses import replace
from itertools import pairwise

import pytest

from games.rules.actions import Leave
from games.rules.board import Effect, Finish
from games.rules.events import Freed, Rescue, Walked

from .playing import MOLICEIRO, board_with, do, of_kind, race, throw, throwing

BOATS = [5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 58]
# House, where you end, whether you throw again, turns to miss.
HOUSES = [
    *((boat, following, True, 0) for boat, following in pairwise(BOATS)),
    (58, 58, True, 0),
    (6, 1, False, 0),
    (19, 19, False, 1),
    (26, 26, True, 0),
    (53, 53, True, 0),
    (42, 30, False, 0),
    (52, 52, False, 2),
    (59, 1, False, 0),
]
PLAIN = set(range(3, 63)) - {31} - {row[0] for row in HOUSES}


def in_the_well(*others):
    return throw(race(MOLICEIRO, at=[29, *others]), 1, 1)


@pytest.mark.parametrize(("house", "end", "again", "waits"), HOUSES)
def test_each_special_house(house, end, again, waits):
    game = throw(race(MOLICEIRO, at=[house - 2, 1]), 1, 1)
    assert (game.positions, game.current == 0, game.counters[0].waits) == ((end, 1), again, waits)


def test_every_house_has_a_picture_and_the_plain_ones_do_nothing():
    assert all(MOLICEIRO.special[house].picture for house in range(1, 64))
    for house in PLAIN:
        game = throw(race(MOLICEIRO, at=[house - 2, 1]), 1, 1)
        assert (game.positions, game.current) == ((house, 1), 1)


def test_a_six_does_not_throw_again():
    assert throw(race(MOLICEIRO, at=[1, 1]), 6, 6).current == 1


def test_the_station_costs_two_turns():
    game = throw(race(MOLICEIRO, at=[50, 1]), 1, 1)
    following = [(game := throw(game, 1, 2)).current for _ in range(3)]
    assert following == [1, 1, 0]


@pytest.mark.parametrize("dice", [(1, 1), (6, 6)])
def test_reaching_or_passing_the_pier_ends_the_game(dice):
    game = throw(race(MOLICEIRO, at=[61, 4, 10]), *dice)
    assert (game.over, game.positions[0], game.places) == (True, 63, (1, 3, 2))


def test_bouncing_back_is_a_board_option_and_the_house_reached_acts():
    game, events = throwing(race(replace(MOLICEIRO, finish=Finish.BOUNCE), at=[61, 1]), 3, 3)
    assert of_kind(Walked, events) == [Walked(0, 61, 63), Walked(0, 63, 59)]
    assert (game.over, game.positions) == (False, (1, 1))


def test_the_well_holds_you_while_nobody_passes():
    game = throw(throw(in_the_well(1), 1, 1), 2, 2)
    assert (game.current, game.round, game.counters[0].in_well) == (1, 3, True)


@pytest.mark.parametrize(("start", "dice"), [(30, (1, 2)), (25, (1, 1))], ids=["walk", "boat"])
def test_crossing_the_well_frees_whoever_is_in_it(start, dice):
    game, events = throwing(in_the_well(start), *dice)
    assert Freed(0, Rescue.PASSED) in events
    assert not game.counters[0].in_well


def test_landing_in_the_well_swaps_places():
    game = throw(in_the_well(28), 1, 2)
    assert [counter.in_well for counter in game.counters] == [False, True]


def test_a_jump_backwards_over_the_well_frees_nobody():
    game = throw(in_the_well(40), 1, 1)
    assert (game.positions, game.counters[0].in_well) == ((31, 30), True)


def test_the_well_lets_go_when_the_others_have_left():
    game = do(in_the_well(1), Leave(1))
    assert (game.current, game.counters[0].in_well) == (0, False)


def test_two_wells_cannot_hold_everyone():
    board = board_with(effects={3: Effect(well=True), 9: Effect(well=True)})
    game, events = throwing(throw(race(board, at=[8, 1]), 1), 2)
    assert of_kind(Freed, events) == [Freed(0, Rescue.LET_GO), Freed(1, Rescue.LET_GO)]
    assert game.current == 0


@pytest.mark.parametrize(
    ("effect", "finish", "end"),
    [
        (Effect(by=-15), Finish.EXACT, 1),
        (Effect(by=12), Finish.EXACT, 10),
        (Effect(by=12), Finish.PASS, 20),
        (Effect(by=12), Finish.BOUNCE, 18),
    ],
)
def test_an_effect_keeps_to_the_board_and_its_finishing_rule(effect, finish, end):
    game = throw(race(board_with(effects={10: effect}, finish=finish), at=[9, 1]), 1)
    assert game.positions[0] == end
