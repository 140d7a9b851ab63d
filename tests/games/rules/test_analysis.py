from collections import Counter
from dataclasses import replace
from math import sqrt
from random import Random
from statistics import fmean, stdev

import pytest

from games.rules import computer, race
from games.rules.analysis import Unplayable, analyse
from games.rules.board import Ask, Board, Effect, Finish, Square
from games.rules.board_file import board_from_json
from games.rules.engine import apply
from games.rules.events import QuestionDue, Threw, Walked
from games.rules.views import view

from .playing import (
    MOLICEIRO,
    PRINTED,
    PUSS,
    SNAKES_AND_LADDERS,
    board_with,
    of_kind,
    playable_board,
)


def refusal(board, accuracy=0.75):
    with pytest.raises(Unplayable) as error:
        analyse(board, accuracy)
    return error.value.code, error.value.squares, error.value.causes


def test_chutes_and_ladders_takes_39_225_turns():
    turns = analyse(board_from_json(SNAKES_AND_LADDERS)).expected_turns
    assert turns == pytest.approx(39.225, abs=0.0005)


def test_throwing_again_is_part_of_the_same_turn():
    # A one is needed: six throws, of which a fifth of the five misses are sixes.
    assert analyse(Board(2)).expected_turns == pytest.approx(6)
    assert analyse(Board(2, six_again=True)).expected_turns == pytest.approx(5)


def test_a_well_is_named_because_it_makes_the_turns_an_estimate():
    assert (analyse(MOLICEIRO).wells, analyse(PUSS).wells) == ((31,), ())


def test_a_wall_of_squares_that_send_back_cannot_be_finished():
    board = board_with(effects=dict.fromkeys(range(5, 11), Effect(go_to=3)))
    assert refusal(board) == ("no-finish", (3, 4), (5, 6, 7, 8, 9, 10))


def test_two_dice_cannot_make_an_exact_one():
    assert refusal(Board(20, dice=2)) == ("trap", (19,), ())


def test_an_endless_turn_is_refused():
    board = board_with(effects=dict.fromkeys(range(5, 11), Effect(go_to=4, again=True)))
    assert refusal(board) == ("endless-turn", (4,), (5, 6, 7, 8, 9, 10))


def test_a_trap_that_only_a_boot_can_reach_is_refused():
    effects = dict.fromkeys(range(2, 8), Effect(go_to=20))
    effects |= dict.fromkeys(range(9, 16), Effect(go_to=8))
    assert refusal(board_with(effects=effects))[:2] == ("trap", (8,))


def test_a_wall_of_questions_holds_only_a_player_who_is_never_right():
    wall = Square(ask=Ask(Effect(), Effect(go_to=1)))
    board = Board(20, special=dict.fromkeys(range(2, 8), wall))
    assert analyse(board).question_chances[2] > 0.1
    assert refusal(board, accuracy=0)[0] == "no-finish"


def test_a_board_too_long_to_work_out_is_refused():
    effects = {n: Effect(go_to=1) for n in range(2, 120) if n % 6 != 1}
    assert refusal(board_with(120, effects=effects, finish=Finish.PASS))[0] == "too-long"


def lone_game(board, rng):
    """The turns taken, the question squares met and the squares that throws ended on."""
    game, _ = race.start(board, 1, 0, PRINTED)
    met, landings = [], Counter()
    while not game.over:
        game, events = apply(game, computer.choose(view(game, 0), rng, accuracy=0.6))
        met += [due.question.square for due in of_kind(QuestionDue, events)]
        if of_kind(Threw, events):
            landings.update(walk.end for walk in of_kind(Walked, events)[-1:])
    return game.round, met, landings


def assert_agrees(exact, sample):
    margin = 4.5 * stdev(sample) / sqrt(len(sample)) + 0.02
    assert fmean(sample) == pytest.approx(exact, abs=margin)


@pytest.mark.parametrize("seed", range(10))
def test_the_exact_figures_agree_with_the_real_rules_on_random_boards(seed):
    rng = Random(seed)
    board = replace(playable_board(rng), opening_throws=False)
    exact = analyse(board, accuracy=0.6)
    turns, met, landings = zip(*(lone_game(board, rng) for _ in range(500)), strict=True)
    assert_agrees(exact.expected_turns, turns)
    assert_agrees(exact.expected_questions, [len(squares) for squares in met])
    for square, chance in exact.question_chances.items():
        assert_agrees(chance, [int(square in squares) for squares in met])
    for square, times in exact.landings.items():
        assert_agrees(times, [counts[square] for counts in landings])
