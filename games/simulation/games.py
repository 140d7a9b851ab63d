"""Many games played by the real rules, to see how long they take and who wins."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random

from games.rules import computer, hats, race
from games.rules.actions import Action, Answer, Throw
from games.rules.board import Board
from games.rules.engine import State, apply
from games.rules.events import Event
from games.rules.practice import question_for
from games.rules.race_state import Race
from games.rules.state import Mode, OpenQuestion, Options, Phase, Result
from games.rules.views import view

MOST_ACTIONS = 200_000

# How the holder of a seat answers a question.
Answerer = Callable[[State, int, OpenQuestion], Result]


class NeverEnds(ValueError):
    """A game was still going after `MOST_ACTIONS` actions."""


@dataclass(frozen=True)
class Summary:
    mean_rounds: float
    win_share: list[float]
    questions_per_player: float


def simulate(
    board: Board | None,
    players: int,
    games: int,
    accuracy: float,
    seed: int,
    mode: Mode = Mode.PRINTED,
) -> Summary:
    """Seats in fixed order, until the first win. No board means hats, played to its end."""
    rng = Random(seed)
    board = board and replace(board, opening_throws=False, play_on=False)
    answerers: list[Answerer] = [lambda *_: computer.attempt(rng, accuracy)] * players
    rounds = questions = 0
    wins = [0.0] * players
    for _ in range(games):
        state, _events = new_game(board, players, Options(mode), rng)
        state = play_out(state, answerers, rng, accuracy)
        rounds += state.round
        questions += state.asked
        winners = [seat for seat, place in enumerate(state.places) if place == 1]
        for seat in winners:
            wins[seat] += 1 / len(winners)
    return Summary(rounds / games, [won / games for won in wins], questions / games / players)


def new_game(
    board: Board | None, players: int, options: Options, rng: Random, first: int = 0
) -> tuple[State, list[Event]]:
    if board is None:
        return hats.start(rng.sample(hats.PIXIES, len(hats.PIXIES)), players, first, options)
    return race.start(board, players, first, options)


def play_out(
    state: State, answerers: Sequence[Answerer], rng: Random, accuracy: float = computer.ACCURACY
) -> State:
    """Play to the end, with every question answered before anyone plays on."""
    for _ in range(MOST_ACTIONS):
        if state.over:
            return state
        action = _answer(state, answerers) or turn_action(state, rng, accuracy)
        state, _events = apply(state, action)
    raise NeverEnds


def turn_action(state: State, rng: Random, accuracy: float) -> Action:
    """What the computer player would do in the current seat, leaving its questions aside."""
    if isinstance(state, Race) and state.phase is Phase.THROW:
        # Most actions are throws, which need no view.
        return Throw(state.current, state.turn, computer.throw_dice(state.board, rng))
    return computer.take_turn(view(state, state.current), rng, accuracy)


def _answer(state: State, answerers: Sequence[Answerer]) -> Answer | None:
    if state.square_question or any(state.questions):
        for seat in state.order:
            if question := question_for(state, seat):
                return Answer(seat, question.number, answerers[seat](state, seat, question))
    return None
