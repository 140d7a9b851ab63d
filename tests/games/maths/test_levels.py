from collections import Counter
from random import Random

import pytest

from games.maths.levels import Rating, choose_level, choose_topic, first_rating, level_reached, rate


def rated(value, answers=20, highest_right=6):
    return Rating(value, answers, value, answers, highest_right)


def levels_served(rating, **limits):
    rng = Random(1)
    return Counter(choose_level(rating, 6, rng, at_stake=True, **limits) for _ in range(1000))


def topics_asked(topics, count, is_right):
    rng, history = Random(1), []
    for _ in range(count):
        topic = choose_topic(topics, history, rng)
        history.append((topic, is_right(topic, len(history))))
    return [topic for topic, _ in history]


@pytest.mark.parametrize(("age", "value"), [(5, 1), (7, 1), (9, 2), (11, 4), (14, 4)])
def test_a_pupil_starts_a_level_below_the_classs_age(age, value):
    assert first_rating(age, 5, (7, 11)).value == value


def test_a_skill_may_span_a_single_age():
    assert [first_rating(age, 5, (9, 9)).value for age in (8, 9, 10)] == [1, 2, 4]


def test_neighbouring_levels_are_mixed():
    served = levels_served(rated(2.25))
    assert set(served) == {2, 3}
    assert served[3] == pytest.approx(250, abs=40)


@pytest.mark.parametrize(
    ("value", "limits", "level"),
    [
        (0.2, {}, 1),
        (6.9, {}, 6),
        (4.5, {"pin": 2}, 2),
        (1.5, {"pin": 9}, 6),
        (4.5, {"cap": 3}, 3),
        (2.0, {"cap": 3}, 2),
    ],
)
def test_a_level_keeps_to_the_skill_the_pin_and_the_cap(value, limits, level):
    assert set(levels_served(rated(value), **limits)) == {level}


def test_one_wrong_answer_weighs_as_much_as_three_right():
    up, down = (rate(rated(3), 3, 6, right=right, at_stake=True).value for right in (True, False))
    assert 3 - down == pytest.approx(3 * (up - 3))
    assert up > 3


def test_early_answers_move_a_rating_more():
    new, settled = (rate(rated(3, n), 3, 6, right=True, at_stake=True).value for n in (0, 100))
    assert new > settled > 3


def test_being_wrong_where_it_costs_nothing_makes_no_boot_easier():
    rating = rated(4)
    for _ in range(50):
        rating = rate(rating, 4, 6, right=False, at_stake=False)
    assert set(levels_served(rating)) == {4}
    assert choose_level(rating, 6, Random(1), at_stake=False) < 4


@pytest.mark.parametrize(
    ("rating", "level"),
    [(rated(3, answers=4), None), (rated(3.6), 4), (rated(5, highest_right=2), 2), (rated(0), 1)],
)
def test_the_level_reached_needs_evidence(rating, level):
    assert level_reached(rating) == level


def test_topics_take_turns_while_all_goes_well():
    asked = topics_asked("abcd", 8, lambda *_: True)
    assert sorted(asked[:4]) == list("abcd")
    assert asked[4:] == asked[:4]


def test_a_missed_topic_returns_soon_and_then_later():
    asked = topics_asked(range(20), 20, lambda _, index: index > 0)
    assert [index for index, topic in enumerate(asked) if topic == asked[0]] == [0, 3, 10]


def test_hard_topics_do_not_crowd_out_the_others():
    asked = topics_asked("abcdefgh", 40, lambda topic, _: topic > "c")
    assert set(asked[20:]) == set("abcdefgh")


def test_a_missed_topic_that_is_not_ticked_today_stays_away():
    assert choose_topic(["a"], [("b", False), *[("a", True)] * 3], Random(1)) == "a"
