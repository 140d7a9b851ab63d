import pytest

from games.rules.board import Board
from games.rules.state import Mode
from games.simulation import games
from games.simulation.estimates import Arrangement, estimate
from games.simulation.games import NeverEnds, simulate
from tests.games.rules.playing import MOLICEIRO, PUSS


# The references come from a simulation written apart from this one. Each margin is about three
# standard errors of the games played here.
@pytest.mark.parametrize(
    ("board", "players", "count", "rounds", "margin"),
    [
        (PUSS, 2, 300, 20.5, 0.9),
        (PUSS, 3, 200, 18.9, 0.8),
        (PUSS, 4, 150, 18.0, 0.8),
        (MOLICEIRO, 2, 800, 6.42, 0.25),
        (MOLICEIRO, 3, 600, 5.67, 0.22),
        (MOLICEIRO, 4, 500, 5.25, 0.2),
    ],
)
def test_the_first_win_comes_when_it_should(board, players, count, rounds, margin):
    assert simulate(board, players, count, 0.75, 1).mean_rounds == pytest.approx(rounds, abs=margin)


@pytest.mark.parametrize("board", [PUSS, MOLICEIRO, None])
@pytest.mark.parametrize("mode", Mode)
def test_a_seed_repeats_and_the_wins_add_up(board, mode):
    summary = simulate(board, 3, 5, 0.75, 1, mode)
    assert summary == simulate(board, 3, 5, 0.75, 1, mode) != simulate(board, 3, 5, 0.75, 2, mode)
    assert sum(summary.win_share) == pytest.approx(1)


def test_hats_takes_longer_for_players_who_misjudge():
    assert simulate(None, 2, 20, 0.4, 1).mean_rounds > 1.5 * simulate(None, 2, 20, 1, 1).mean_rounds


def test_a_game_that_never_ends_is_given_up(monkeypatch):
    monkeypatch.setattr(games, "MOST_ACTIONS", 500)
    with pytest.raises(NeverEnds):
        simulate(None, 2, 1, 0, 1)


@pytest.mark.parametrize("board", [PUSS, MOLICEIRO, None])
def test_a_shared_tablet_is_slower_because_nobody_answers_while_waiting(board):
    own = estimate(board, Mode.PRACTICE, Arrangement.OWN_TABLET, 4)
    shared = estimate(board, Mode.PRACTICE, Arrangement.SHARED_TABLET, 4)
    assert shared.minutes > 1.5 * own.minutes
    assert not own.too_long


def test_an_estimate_never_wavers():
    first, second = (estimate(MOLICEIRO, Mode.PRACTICE, Arrangement.TEAMS, 3) for _ in range(2))
    assert first == second


def test_an_estimate_gives_up_on_a_board_that_traps():
    assert estimate(Board(20, dice=2), Mode.PRINTED, Arrangement.OWN_TABLET, 1).too_long
