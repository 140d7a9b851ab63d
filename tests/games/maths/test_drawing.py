import json
from dataclasses import replace

import pytest

from games.maths import (
    Fault,
    Kind,
    Mistake,
    Question,
    QuestionError,
    Variable,
    asked_from_json,
    asked_to_json,
    judge,
    problems,
    question_from_json,
    question_to_json,
    redraw,
)

from .examples import CHOICE, MATCHING, SQUARE, ask, number, template


def values_of(question, letter="a", **changes):
    return {dict(ask(question, seed=seed, **changes).values)[letter] for seed in range(150)}


@pytest.mark.parametrize(
    ("values", "drawn"),
    [
        ("2..4", {"2", "3", "4"}),
        ("-1 to 1", {"-1", "0", "1"}),
        ("5..17 step 5", {"5", "10", "15"}),
        ("0,1..0,3 step 0,1", {"1/10", "1/5", "3/10"}),
        ("2; 5; ½", {"2", "5", "1/2"}),
        ("cats; dogs", {"cats", "dogs"}),
        ("= 2 * 3", {"6"}),
    ],
)
def test_a_letter_takes_each_of_its_values(values, drawn):
    assert values_of(template("1", a=values)) == drawn


def test_numbers_are_drawn_so_that_no_mistake_is_right():
    assert values_of(SQUARE) == {str(side) for side in range(2, 13) if side != 4}


def test_a_mistake_within_the_tolerance_counts_as_right():
    assert values_of(SQUARE, tolerance="5") == {str(side) for side in range(6, 13)}


def test_numbers_that_tell_two_mistakes_apart_are_preferred_but_not_required():
    slips = (Mistake("Doubled", "2a"), Mistake("Squared", "a * a"))
    assert "2" not in values_of(template("a", a="2..20"), mistakes=slips)
    assert values_of(template("a", a="2"), mistakes=slips) == {"2"}


def test_conditions_hold_and_a_division_by_zero_is_drawn_again():
    question = template("12 / a", a="0..6")
    assert values_of(question, conditions=("12 mod a = 0",)) == set("12346")


def test_a_template_that_is_rarely_met_never_fails_once_accepted():
    accepted = 0
    for wanted in range(10):
        question = replace(template("a", a="0..999"), conditions=(f"a = {wanted}",))
        if not problems(question):
            accepted += 1
            assert {ask(question, seed=seed).answers for seed in range(5)} == {(str(wanted),)}
    assert accepted


def test_text_is_in_the_pupils_format_and_the_key_in_nobodys():
    asked = ask(template("a", a="1.125"), "pl")
    assert (asked.prompt, asked.answers) == ("1,125", ("1.125",))
    assert judge(asked, "1,125").correct


@pytest.mark.parametrize(("form", "key"), [("", "1.5"), ("simplest", "3/2"), ("mixed", "1 1/2")])
def test_a_key_is_written_in_the_form_demanded(form, key):
    assert ask(template("a / 4", a="6"), form=form).answers == (key,)


def test_a_templates_key_may_name_its_unit():
    assert ask(template("{4 * a} cm", a="3")).answers == ("12 cm",)
    assert ask(template("12 cm", a="3")).answers == ("12 cm",)


def test_a_plain_question_keeps_its_braces():
    assert ask(number("2", prompt="How many in {1, 2}?")).prompt == "How many in {1, 2}?"


def test_options_are_shuffled_and_never_alike():
    assert len({ask(CHOICE, seed=seed).options for seed in range(60)}) == 6
    question = replace(
        CHOICE, answers=("{a}/4",), options=("{a}/4", "0.5"), variables=(Variable("a", "1..3"),)
    )
    assert values_of(question) == {"1", "3"}


def test_matching_offers_each_answer_once_with_the_spare_ones():
    assert sorted(ask(MATCHING).options) == ["amphibian", "insect", "mammal"]


def test_true_or_false_may_be_a_formula():
    question = Question(Kind.TRUEFALSE, "{a} is even.", ("even(a)",))
    assert ask(question, variables=(Variable("a", "3"),)).answers == ("false",)


def test_redrawing_gives_the_corrected_key_for_the_same_numbers():
    asked = ask(SQUARE, "pl", seed=3, answers=("3 * a",))
    side = int(dict(asked.values)["a"])
    again = redraw(SQUARE, asked)
    assert (again.prompt, again.language) == (asked.prompt, "pl")
    assert again.answers == (str(4 * side),)


def test_redrawing_works_out_a_corrected_letter_again():
    asked = ask(template("p", a="5", p="= 3 * a"))
    assert redraw(template("p", a="5", p="= 4 * a"), asked).answers == ("20",)


def test_redrawing_refuses_a_letter_that_was_never_drawn():
    with pytest.raises(QuestionError) as refusal:
        redraw(template("a + b", a="1..5", b="1..5"), ask(SQUARE))
    assert refusal.value.code == Fault.UNKNOWN_LETTER


def test_a_mistake_may_apply_to_some_numbers_only():
    slip = (Mistake("Halved", "if(even(a), a / 2)"),)
    assert ask(template("2a", a="3"), mistakes=slip).mistakes == ()
    assert ask(template("2a", a="4"), mistakes=slip).mistakes[0].answer == "2"


@pytest.mark.parametrize("question", [SQUARE, CHOICE, MATCHING, number("5", level=3, face="V")])
def test_json_gives_back_what_was_stored(question):
    asked = ask(question)
    assert question_from_json(json.loads(json.dumps(question_to_json(question)))) == question
    assert asked_from_json(json.loads(json.dumps(asked_to_json(asked)))) == asked
