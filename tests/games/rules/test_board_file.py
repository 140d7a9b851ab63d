import json
from contextlib import suppress
from random import Random

import pytest

from games.rules.board import Effect
from games.rules.board_file import BoardError, board_from_json, board_to_json

from .playing import MOLICEIRO, PUSS, SNAKES_AND_LADDERS, random_board


def on_square_five(**square):
    return {"special": {"5": square}}


@pytest.mark.parametrize("board", [PUSS, MOLICEIRO, *(random_board(Random(n)) for n in range(10))])
def test_a_board_comes_back_from_its_file_unchanged(board):
    assert board_from_json(json.loads(json.dumps(board_to_json(board)))) == board


@pytest.mark.parametrize("board", [PUSS, MOLICEIRO])
def test_every_square_that_acts_has_a_picture_and_a_story_in_each_language(board):
    for square in board.special.values():
        if square.ask or square.effect != Effect():
            assert (bool(square.picture), set(square.story)) == (True, {"en", "pl", "pt"})


def test_the_least_form_has_jumps_and_questions_are_ignored():
    board = board_from_json({**SNAKES_AND_LADDERS, "questions": [{"any": "thing"}]})
    assert (board.start, board.special[4].effect, len(board.special)) == (0, Effect(go_to=14), 19)


def test_numbers_and_names_may_be_written_loosely():
    loose = board_from_json({"squares": 30.0, "finish": " Pass", "jumps": {"4": "14"}})
    assert loose == board_from_json({"squares": 30, "finish": "pass", "jumps": {"4": 14}})


@pytest.mark.parametrize(
    ("change", "code", "field", "square"),
    [
        ({"format": 2, "novelty": 1}, "newer-format", "format", None),
        ({"squares": None}, "missing", "squares", None),
        ({"squares": 121}, "out-of-range", "squares", None),
        ({"squares": 30.5}, "wrong-type", "squares", None),
        ({"dice": True}, "wrong-type", "dice", None),
        ({"finish": "near"}, "unknown-value", "finish", None),
        ({"jump": {}}, "unknown-key", "jump", None),
        ({"jumps": {"31": 2}}, "no-such-square", "jumps", 31),
        ({"jumps": {"x": 2}}, "no-such-square", "jumps", None),
        ({"jumps": {"4": 31}}, "out-of-range", "jumps", 4),
        ({"jumps": {"30": 2}}, "effect-on-finish", "special", 30),
        ({"jumps": {"5": 2}, **on_square_five(effect={"wait": 1})}, "two-effects", "jumps", 5),
        (on_square_five(effect={"go_to": 2, "by": 1}), "two-effects", "by", 5),
        (on_square_five(effect={"wait": 1}, ask={}), "two-effects", "ask", 5),
        (on_square_five(ask={"wrong": {"wait": 6}}), "out-of-range", "wait", 5),
        (on_square_five(story={"en": "a" * 401}), "too-long", "story", 5),
        (on_square_five(story="\x00"), "wrong-type", "story", 5),
        (on_square_five(picture="../mill"), "unknown-value", "picture", 5),
    ],
)
def test_a_fault_names_its_key_and_square(change, code, field, square):
    with pytest.raises(BoardError) as refusal:
        board_from_json({"squares": 30, **change})
    assert (refusal.value.code, refusal.value.field, refusal.value.square) == (code, field, square)


def test_any_value_in_any_place_is_read_or_refused_with_a_code():
    def objects(data):
        yield data
        for value in data.values():
            if isinstance(value, dict):
                yield from objects(value)

    rng = Random(1)
    read = 0
    for _ in range(500):
        data = board_to_json(PUSS)
        place = rng.choice([found for found in objects(data) if found])
        place[rng.choice(list(place))] = rng.choice([None, [], [1], {}, "x", -1, 1.5, 10**30, True])
        with suppress(BoardError):
            board_from_json(data)
            read += 1
    assert 0 < read < 500
