"""The computer player. It sees only its seat's view, and keeps nothing between moves."""

from random import Random

from games.rules import moves
from games.rules.actions import (
    Action,
    Answer,
    ChooseBoot,
    Claim,
    Count,
    Feel,
    Pick,
    PutBack,
    Throw,
)
from games.rules.board import Board
from games.rules.race import MOST_BOOTS
from games.rules.state import Phase, Result
from games.rules.views import HatsView, RaceView

# As often right as the children whom it plays are meant to be.
ACCURACY = 0.75
# The chance of still remembering a hat, for each round since seeing it.
RETENTION = 0.85
# A boot is kept unless it gains more than this many squares, or no more can be carried.
BOOT_WORTH = 2.0
TURNS_IN_WELL = 3


def choose(view: RaceView | HatsView, rng: Random, accuracy: float = ACCURACY) -> Action | None:
    """The seat's next action, or None if it has nothing to do."""
    if view.seat is None:
        return None
    if view.question:
        return Answer(view.seat, view.question.number, attempt(rng, accuracy))
    if view.phase is Phase.OVER or view.seat != view.current:
        return None
    return take_turn(view, rng, accuracy)


def take_turn(view: RaceView | HatsView, rng: Random, accuracy: float) -> Action:
    if isinstance(view, RaceView):
        return _race_action(view, rng, accuracy)
    return _hats_action(view, rng, accuracy)


def throw_dice(board: Board, rng: Random) -> tuple[int, ...]:
    return tuple(rng.choices(moves.FACES, k=board.dice))


def attempt(rng: Random, accuracy: float) -> Result:
    if rng.random() < accuracy:
        return Result.FIRST_TRY
    return Result.SECOND_TRY if rng.random() < accuracy else Result.NOT_RIGHT


def _race_action(view: RaceView, rng: Random, accuracy: float) -> Action:
    if view.phase is Phase.BOOT:
        return ChooseBoot(view.current, view.turn, _best_boot(view, accuracy))
    if view.phase is Phase.COUNT:
        return Count(view.current, view.turn, right=True)
    return Throw(view.current, view.turn, throw_dice(view.board, rng))


def _best_boot(view: RaceView, accuracy: float) -> int:
    counter = view.counters[view.current]
    price = 0.0 if counter.boots == MOST_BOOTS else BOOT_WORTH

    def gain(change: int) -> float:
        square = view.boot_choices[change]
        worth = square if square == counter.square else _worth(view.board, square, accuracy)
        return worth - price * abs(change)

    return max(sorted(view.boot_choices, key=abs), key=gain)


def _worth(board: Board, square: int, accuracy: float) -> float:
    """How far along a landing leaves you, counting a turn won or lost as an average throw."""
    throw = 3.5 * board.dice
    worth = 0.0
    for chance, effect in moves.outcomes(board, square, accuracy):
        end = moves.sent_to(board, square, effect)
        turns = effect.again - effect.wait - TURNS_IN_WELL * effect.well
        worth += chance * (2 * end + throw if end == board.squares else end + turns * throw)
    return worth


def _hats_action(view: HatsView, rng: Random, accuracy: float) -> Action:
    seat, turn = view.current, view.turn
    if view.phase is Phase.PICK:
        free = [pixie for pixie, owner in enumerate(view.owners) if owner is None]
        return Pick(seat, turn, rng.choice(free))
    if view.surface is None:
        return Feel(seat, turn, _promising_spot(view, rng))
    judged = view.surface
    if rng.random() >= accuracy:
        judged = rng.choice([pixie for pixie in range(len(view.owners)) if pixie != judged])
    return Claim(seat, turn, judged) if judged in view.claimable else PutBack(seat, turn)


def _promising_spot(view: HatsView, rng: Random) -> int:
    recalled = {
        sighting.spot: sighting.surface
        for sighting in view.memory
        if rng.random() < RETENTION ** (view.round - sighting.round)
    }
    wanted = [spot for spot, surface in recalled.items() if surface in view.claimable]
    return rng.choice(wanted or [spot for spot in view.spots if spot not in recalled])
