import pytest

from games.maths import answer_text, keypad_keys, shown_answer

from .examples import CHOICE, MATCHING, ask, number


def test_answer_text_lists_what_is_accepted():
    assert answer_text(CHOICE) == "triangle"
    assert answer_text(number("1 m", "100 cm")) == "1 m; 100 cm"
    assert answer_text(MATCHING) == "frog=amphibian; cat=mammal; dog=mammal"


@pytest.mark.parametrize(
    ("question", "language", "shown"),
    [
        (number("2.5", unit="£"), "en", "£2.50"),
        (number("2.5", unit="€"), "pt", "2,50 €"),
        (number("-3", unit="°C"), "pl", "−3 °C"),
        (number("12500"), "en", "12,500"),
        (number("1.50 m"), "pl", "1,50 m"),
        (number("1 2/4"), "en", "1 2/4"),
        (number("1.5 laps"), "pl", "1,5 laps"),
        (number("1 h 30 min"), "en", "1 h 30 min"),
        (number("1", up_to="2.5"), "pt", "1 … 2,5"),
    ],
)
def test_an_answer_is_shown_as_the_pupil_writes(question, language, shown):
    assert shown_answer(ask(question, language)).replace("\u00a0", " ") == shown


@pytest.mark.parametrize(
    ("question", "keys"),
    [
        (number("24", prompt="6 × 4"), ""),
        (number("2", prompt="5 − 3"), ""),
        (number("5", prompt="2,5 + 2,5"), ","),
        (number("5", unit="zł"), ","),
        (number("1", prompt="1/2 + 1/2"), "/ "),
        (number("2", prompt="−3 + 5"), "−"),
        (number("3:45"), ":"),
        (CHOICE, ""),
    ],
)
def test_the_keypad_follows_what_the_pupil_can_see(question, keys):
    assert keypad_keys(ask(question, "pl")) == tuple(keys)


def test_the_keypad_does_not_say_which_kind_of_number_the_answer_is():
    assert {keypad_keys(ask(number(key))) for key in ("-2", "0.5", "1/3")} == {(".", "/", " ", "−")}
