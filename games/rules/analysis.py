"""A board solved exactly as a Markov chain: one player, printed rules, a stated accuracy."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from itertools import product

from games.rules import moves
from games.rules.board import NOTHING, Board, Effect

DEFAULT_ACCURACY = 0.75
# Past this, rounding spoils the figures, and no lesson is long enough anyway.
MOST_THROWS = 1e9


class Flaw(StrEnum):
    NO_FINISH = "no-finish"
    TRAP = "trap"
    ENDLESS_TURN = "endless-turn"
    TOO_LONG = "too-long"


class Unplayable(ValueError):
    """A counter goes round `squares` for ever, sent back by those in `causes`."""

    def __init__(self, code: Flaw, squares: Iterable[int] = (), causes: Iterable[int] = ()) -> None:
        self.code, self.squares, self.causes = code, tuple(sorted(squares)), tuple(sorted(causes))
        super().__init__(self.code, self.squares, self.causes)


@dataclass(frozen=True)
class Analysis:
    accuracy: float
    # Missed turns count; throwing again is part of the same turn.
    expected_turns: float
    expected_questions: float
    # By question square: the chance of being asked there at least once.
    question_chances: Mapping[int, float]
    # By square: how many throws are expected to end on it in a game.
    landings: Mapping[int, float]
    # Wells that can be reached. They let a lone player go at once, so at a table, where the wait
    # depends on the others, the turns are an estimate on the low side.
    wells: tuple[int, ...]


@dataclass(frozen=True)
class _Outcome:
    """One way that a throw can go."""

    chance: float
    landing: int | None
    end: int
    effect: Effect
    again: bool


_Chain = dict[int, list[_Outcome]]
# The ways to throw each (number of steps, whether it earns another throw).
_Throws = Counter[tuple[int, bool]]


def analyse(board: Board, accuracy: float = DEFAULT_ACCURACY) -> Analysis:
    """Raises Unplayable for a board on which a game, in either mode, might never end."""
    # It takes much memory, and a lesson never needs it.
    import numpy as np

    chain = _chain(board, accuracy, _throws(board))
    _refuse_traps(board, chain)
    # A boot can take a counter where no plain throw does.
    _refuse_traps(board, _chain(board, accuracy, _with_boots(_throws(board))))
    row = {square: index for index, square in enumerate(chain)}
    onward = np.zeros((len(row), len(row)))
    lands = np.zeros((len(row), board.squares + 1))
    turns = np.zeros(len(row))
    for square, outcomes in chain.items():
        for outcome in outcomes:
            if outcome.end == board.squares:
                turns[row[square]] += outcome.chance
            else:
                onward[row[square], row[outcome.end]] += outcome.chance
                turns[row[square]] += (
                    outcome.chance * (not outcome.again) * (1 + outcome.effect.wait)
                )
            if outcome.landing is not None:
                lands[row[square], outcome.landing] += outcome.chance
    try:
        visits = np.linalg.inv(np.eye(len(row)) - onward)
    except np.linalg.LinAlgError:
        raise Unplayable(Flaw.TOO_LONG) from None
    if not 0 < visits[0].sum() < MOST_THROWS:
        raise Unplayable(Flaw.TOO_LONG)
    landings = visits @ lands

    def chance_of_meeting(square: int) -> float:
        # Expected landings = the chance of a first one * (1 + those expected after it).
        ends = (
            (chance, moves.sent_to(board, square, effect))
            for chance, effect in moves.outcomes(board, square, accuracy)
        )
        later = sum(chance * landings[row[end], square] for chance, end in ends if end in row)
        return float(landings[0, square] / (1 + later))

    asking = [number for number, square in board.special.items() if square.ask]
    wells = {o.landing for outcomes in chain.values() for o in outcomes if o.effect.well}
    return Analysis(
        accuracy=accuracy,
        expected_turns=float(visits[0] @ turns),
        expected_questions=float(landings[0, asking].sum()),
        question_chances={square: chance_of_meeting(square) for square in asking},
        landings={n: float(landings[0, n]) for n in range(1, board.squares + 1)},
        wells=tuple(sorted(square for square in wells if square is not None)),
    )


def _throws(board: Board) -> _Throws:
    return Counter(
        (sum(dice), moves.earns_throw(board, dice))
        for dice in product(moves.FACES, repeat=board.dice)
    )


def _with_boots(throws: _Throws) -> _Throws:
    return Counter(
        (max(steps + change, 1), earned) for steps, earned in throws for change in (-1, 0, 1)
    )


def _chain(board: Board, accuracy: float, throws: _Throws) -> _Chain:
    """Every square that a counter can throw from, the start first."""
    chain: _Chain = {}
    waiting = [board.start]
    while waiting:
        square = waiting.pop()
        if square not in chain and square != board.squares:
            chain[square] = list(_outcomes(board, square, throws, accuracy))
            waiting.extend(outcome.end for outcome in chain[square])
    return chain


def _outcomes(board: Board, square: int, throws: _Throws, accuracy: float) -> Iterator[_Outcome]:
    total = throws.total()
    for (steps, earned), ways in throws.items():
        legs = moves.route(board, square, steps)
        if not legs:
            yield _Outcome(ways / total, None, square, NOTHING, earned)
            continue
        for chance, effect in moves.outcomes(board, legs[-1], accuracy):
            end = moves.sent_to(board, legs[-1], effect)
            again = moves.throws_again(earned, effect)
            yield _Outcome(chance * ways / total, legs[-1], end, effect, again)


def _refuse_traps(board: Board, chain: _Chain) -> None:
    sources: dict[int, set[int]] = defaultdict(set)
    targets: dict[int, set[int]] = defaultdict(set)
    for square, outcomes in chain.items():
        for outcome in outcomes:
            sources[outcome.end].add(square)
            targets[square].add(outcome.end)
    stuck = chain.keys() - _reach({board.squares}, sources)
    if not stuck:
        return
    # Name where counters end up, not every square on the way there.
    reach = {square: _reach({square}, targets) for square in stuck}
    loops = {square for square in stuck if all(square in reach[other] for other in reach[square])}
    inside = [outcome for square in loops for outcome in chain[square]]
    causes = {o.landing for o in inside if o.landing is not None and o.landing != o.end}
    if all(outcome.again for outcome in inside):
        raise Unplayable(Flaw.ENDLESS_TURN, loops, causes)
    raise Unplayable(Flaw.NO_FINISH if board.start in stuck else Flaw.TRAP, loops, causes)


def _reach(starts: set[int], links: Mapping[int, set[int]]) -> set[int]:
    reached = set(starts)
    while starts:
        starts = set().union(*(links[square] for square in starts)) - reached
        reached |= starts
    return reached
