"""Where a number of steps, or a square's effect, takes a counter."""

from games.rules.board import NOTHING, Board, Effect, Finish

FACES = range(1, 7)


def route(board: Board, start: int, steps: int) -> tuple[int, ...]:
    """The end of each leg: one as a rule, two for a bounce, none if the counter must stay."""
    target = start + steps
    if target <= board.squares:
        return (max(target, board.start),)
    if board.finish is Finish.PASS:
        return (board.squares,)
    if board.finish is Finish.BOUNCE:
        return (board.squares, max(2 * board.squares - target, board.start))
    return ()


def effect_route(board: Board, square: int, effect: Effect) -> tuple[int, ...]:
    if effect.go_to is not None:
        return (effect.go_to,)
    return route(board, square, effect.by) if effect.by else ()


def sent_to(board: Board, square: int, effect: Effect) -> int:
    return (square, *effect_route(board, square, effect))[-1]


def earns_throw(board: Board, dice: tuple[int, ...]) -> bool:
    return board.six_again and 6 in dice


def throws_again(earned: bool, effect: Effect) -> bool:
    """A wait cancels the extra throw, and extra throws never add up."""
    return (earned or effect.again) and not (effect.wait or effect.well)


def outcomes(board: Board, square: int, accuracy: float) -> list[tuple[float, Effect]]:
    """What may happen when a throw ends on a square, with the chance of each."""
    special = board.special.get(square)
    if special is None or square == board.squares:
        return [(1.0, NOTHING)]
    if special.ask is None:
        return [(1.0, special.effect)]
    both = [(accuracy, special.ask.right), (1 - accuracy, special.ask.wrong)]
    return [(chance, effect) for chance, effect in both if chance > 0]
