import pytest

from games.boards.wording import board_rules, effect_words
from games.rules.board import Effect
from games.rules.board_file import shipped_board


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        (Effect(), "Stay where you are"),
        (Effect(by=-8), "Go back 8 squares"),
        (Effect(by=1, wait=2), "Go forward 1 square. Miss 2 turns"),
        (Effect(go_to=9, again=True), "Go to square 9. Throw again"),
        (Effect(go_to=0), "Go back to the start"),
        (Effect(wait=1, again=True), "Miss a turn"),
    ],
)
def test_an_effect_in_words(effect, words):
    assert effect_words(effect) == words


@pytest.mark.parametrize(
    ("words", "game"),
    [
        ("throw a six, throw again", "puss-in-boots"),
        ("land exactly on square 80", "puss-in-boots"),
        ("play on for their places", "puss-in-boots"),
        ("throw 2 dice", "moliceiro"),
        ("In the well", "moliceiro"),
        ("reach square 63 or go past it", "moliceiro"),
    ],
)
def test_a_board_has_only_its_own_rules(words, game):
    for other in ("puss-in-boots", "moliceiro"):
        assert (words in " ".join(board_rules(shipped_board(other)))) == (other == game)
