"""Short ways to set a game up and play it, so that a test reads as a rule."""

from contextlib import suppress
from dataclasses import replace

from games.rules import hats as hat_rules
from games.rules import race as race_rules
from games.rules.actions import Answer, ChooseBoot, Claim, Feel, Pick, PutBack, Throw
from games.rules.analysis import Unplayable, analyse
from games.rules.board import Ask, Board, Effect, Finish, Square
from games.rules.board_file import shipped_board
from games.rules.engine import apply
from games.rules.practice import question_for
from games.rules.race_state import Counter
from games.rules.state import Mode, Options, Phase, Result

PUSS = shipped_board("puss-in-boots")
MOLICEIRO = shipped_board("moliceiro")
PRINTED = Options()
PRACTICE = Options(Mode.PRACTICE)
SHARED = Options(Mode.PRACTICE, shared_tablet=True)
# Spot n holds the hat of pixie 11 - n.
SHUFFLE = tuple(reversed(range(12)))
SNAKES_AND_LADDERS = {
    "squares": 100,
    "start": 0,
    "dice": 1,
    "finish": "exact",
    "jumps": {
        **{"1": 38, "4": 14, "9": 31, "21": 42, "28": 84, "36": 44, "51": 67, "71": 91, "80": 100},
        **{"16": 6, "47": 26, "49": 11, "56": 53, "62": 19, "64": 60, "87": 24, "93": 73},
        **{"95": 75, "98": 78},
    },
}


def race(board, at, options=PRINTED, boots=0):
    game, _ = race_rules.start(replace(board, opening_throws=False), len(at), 0, options)
    counters = tuple(Counter(square) for square in at)
    return replace(game, counters=counters).with_counter(0, boots=boots)


def do(game, action):
    return apply(game, action)[0]


def throwing(game, *dice):
    return apply(game, Throw(game.current, game.turn, dice))


def throw(game, *dice):
    return throwing(game, *dice)[0]


def boot(game, change):
    return do(game, ChooseBoot(game.current, game.turn, change))


def answer(game, result=Result.FIRST_TRY, seat=None):
    seat = game.current if seat is None else seat
    return do(game, Answer(seat, question_for(game, seat).number, result))


def hats(seats=2, options=PRINTED):
    """Teams are picked in number order: with two seats, evens against odds."""
    game, _ = hat_rules.start(SHUFFLE, seats, 0, options)
    while game.phase is Phase.PICK:
        game = do(game, Pick(game.current, game.turn, game.bareheaded(None)[0]))
    return game


def feel(game, surface):
    return do(game, Feel(game.current, game.turn, game.surfaces.index(surface)))


def claim(game, pixie, surface=None):
    game = feel(game, pixie if surface is None else surface)
    return do(game, Claim(game.current, game.turn, pixie))


def put_back(game, surface=11):
    game = feel(game, surface)
    return do(game, PutBack(game.current, game.turn))


def of_kind(kind, events):
    return [event for event in events if isinstance(event, kind)]


def board_with(squares=20, **settings):
    effects = settings.pop("effects", {})
    return Board(squares, special={n: Square(effect=e) for n, e in effects.items()}, **settings)


def random_board(rng):
    """Any mix of effects and settings. It may well be unplayable."""
    size = rng.randint(20, 40)

    def effect():
        move = rng.choice([{}, {"go_to": rng.randint(1, size)}, {"by": rng.randint(-9, 9)}])
        then = rng.choice([{}, {}, {"wait": rng.randint(1, 3)}, {"again": True}, {"well": True}])
        return Effect(**move, **then)

    def square():
        asks = rng.random() < 0.4
        return Square(ask=Ask(effect(), effect())) if asks else Square(effect=effect())

    return Board(
        size,
        start=rng.randint(0, 1),
        dice=rng.randint(1, 2),
        finish=rng.choice(list(Finish)),
        six_again=rng.random() < 0.5,
        opening_throws=rng.random() < 0.5,
        play_on=rng.random() < 0.5,
        special={number: square() for number in rng.sample(range(1, size), 8)},
    )


def playable_board(rng):
    while True:
        board = random_board(rng)
        with suppress(Unplayable):
            if analyse(board).expected_turns < 40:
                return board
