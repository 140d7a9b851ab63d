"""How long a table will take, quickly enough to show while a teacher chooses or edits."""

from dataclasses import dataclass
from random import Random

from games.rules.board import Board
from games.rules.state import Mode, Options
from games.simulation.clock import Arrangement, TimedGame
from games.simulation.games import new_game

__all__ = ["WAYS_TO_PLAY", "Arrangement", "Estimate", "estimate"]

# No new game begins after this many actions, and one game is given up after as many.
ACTIONS = 2500
# What a board is timed for: the mode, the arrangement and the players. The usual way comes first.
WAYS_TO_PLAY = (
    (Mode.PRACTICE, Arrangement.OWN_TABLET, 4),
    (Mode.PRACTICE, Arrangement.OWN_TABLET, 2),
    (Mode.PRACTICE, Arrangement.SHARED_TABLET, 4),
    (Mode.PRINTED, Arrangement.OWN_TABLET, 4),
)


@dataclass(frozen=True)
class Estimate:
    minutes: float
    questions_per_pupil: float
    rounds: float
    # A game did not end in time, so the true figures are higher.
    too_long: bool


def estimate(
    board: Board | None,
    mode: Mode,
    arrangement: Arrangement,
    players: int,
    *,
    counting: bool = False,
    easy: bool = False,
) -> Estimate:
    """One whole game, places included. No board means hats. Seeded, so it never wavers."""
    rng = Random(0)
    options = Options(Mode(mode), arrangement.one_screen, counting, easy)
    games: list[TimedGame] = []
    actions = 0
    while actions < ACTIONS:
        game = TimedGame(new_game(board, players, options, rng), arrangement, rng)
        games.append(game)
        give_up_at = actions + ACTIONS
        while not game.state.over and actions < give_up_at:
            game.step()
            actions += 1
    return Estimate(
        minutes=sum(game.seconds for game in games) / len(games) / 60,
        questions_per_pupil=sum(game.answered for game in games) / len(games) / players,
        rounds=sum(game.state.round for game in games) / len(games),
        too_long=not games[-1].state.over,
    )
