from dataclasses import replace
from random import Random

import pytest

from games.maths import hat_pairs

from .examples import CHOICE, MATCHING, SQUARE, number, template


def surfaces(question):
    return [(pair.face, pair.value) for pair in hat_pairs(question, Random(0), "en")]


@pytest.mark.parametrize("prompt", ["6 × 4", "6 × 4 = ?", "What is 6 × 4?", "6 × 4 = ___"])
def test_a_short_sum_is_its_own_face(prompt):
    assert surfaces(number("24", prompt=prompt)) == [("6 × 4", "24")]


def test_a_blank_inside_a_sum_stays_on_the_hat():
    assert surfaces(number("8", prompt="3/4 = 6/?")) == [("3/4 = 6/?", "8")]


def test_a_template_may_have_a_face():
    question = template("15a", "How many minutes are {a} quarters of an hour?", a="3")
    assert surfaces(replace(question, face="{a}/4 h", unit="min")) == [("3/4 h", "45\u00a0min")]


def test_matching_gives_each_pair_and_says_which_are_alike():
    frog, cat, dog = hat_pairs(MATCHING, Random(0), "en")
    assert (frog.face, frog.value) == ("frog", "amphibian")
    assert frog.likeness != cat.likeness == dog.likeness


@pytest.mark.parametrize(
    "question",
    [
        SQUARE,
        CHOICE,
        number("3", prompt="22 ÷ 7", tolerance="1"),
        number("6", prompt="How many?", figure="array(2, 3)"),
    ],
)
def test_what_does_not_fit_on_a_hat_gives_no_pair(question):
    assert surfaces(question) == []
