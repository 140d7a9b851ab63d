import json
from random import Random

import pytest

from games.maths import likeness
from games.practice import hat_pairs, ratings
from games.practice.models import Attempt, Outcome, Rating
from games.questions import bank, editing, shipped
from tests.factories import StudentFactory
from tests.games.practice.lessons import add_set, lesson_on, number


@pytest.mark.parametrize("language", ["en", "pl", "pt"])
def test_no_hat_fits_two_pixies_whatever_the_skill(session, pupil, language):
    for seed, skill in enumerate(bank.skills()):
        dealt = hat_pairs.deal(lesson_on(session, skill), [pupil.pk], language, Random(seed))
        values = [
            likeness(each["pixie"], language) if "pixie" in each else each["pattern"]
            for each in dealt
        ]
        assert len(set(values)) == len(values) == 12
        assert json.loads(json.dumps(dealt)) == dealt


def test_a_half_and_nought_point_five_are_alike(session, pupil, teacher, rng):
    topic, _ = add_set(teacher, number("1 ÷ 2", "0.5"), number("2/4", "1/2"), number("6 × 4", "24"))
    dealt = hat_pairs.deal(lesson_on(session, topic), [pupil.pk], "en", rng)
    assert sum(each.get("topic") == topic for each in dealt) == 2
    assert sum(each.get("topic") in bank.skills() for each in dealt) == 10


def test_pairs_are_at_the_tables_lowest_level(session, pupil, classroom, rng):
    weaker = StudentFactory(classroom=classroom)
    ratings.limit(pupil, "times-tables", pin=5)
    ratings.limit(weaker, "times-tables", pin=2)
    dealt = hat_pairs.deal(lesson_on(session, "times-tables"), [pupil.pk, weaker.pk], "en", rng)
    assert max(each["level"] for each in dealt if each["topic"] == "times-tables") == 2


def test_patterns_make_up_the_number(session, teacher, rng):
    editing.set_retired(teacher, list(shipped.questions("en")), retired=True)
    topic, _ = add_set(teacher, number("6 × 4", "24"))
    dealt = hat_pairs.deal(lesson_on(session, topic), [], "en", rng)
    assert len({each["pattern"] for each in dealt if "pattern" in each}) == 11


def test_claims_are_recorded_but_move_no_level(session, pupil, rng):
    lesson = lesson_on(session, "times-tables")
    first, second, *_ = hat_pairs.deal(lesson, [pupil.pk], "en", rng)
    pattern = hat_pairs.patterns()[0]
    for hat, pixie in ((first, first), (first, second), (first, pattern), (pattern, pattern)):
        hat_pairs.record_claim(lesson, pupil.pk, "en", hat, pixie)
    assert list(Attempt.objects.order_by("id").values_list("outcome", "first_answer")) == [
        (Outcome.RIGHT, first["pixie"]),
        (Outcome.WRONG, second["pixie"]),
        (Outcome.WRONG, ""),
    ]
    assert not Rating.objects.exists()
