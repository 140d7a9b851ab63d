from dataclasses import replace

import pytest

from games.maths import Kind, Mistake, Nudge, Question, Variable, Verdict, join_matches, judge

from .examples import CHOICE, MATCHING, SQUARE, ask, number

RIGHT, WRONG = Verdict(correct=True), Verdict()


def test_a_known_mistake_is_named_with_its_own_hint():
    asked = ask(SQUARE, variables=(Variable("a", "5"),))
    assert judge(asked, "20 cm") == RIGHT
    assert judge(asked, "25 cm").mistake == Mistake("Area", "25", "5 × 5 is the inside.", "area")
    assert judge(asked, "21") == WRONG
    assert judge(asked, "20 m") == Verdict(nudge=Nudge.OTHER_UNIT)


@pytest.mark.parametrize("language", ["en", "pl", "pt"])
def test_a_stored_key_means_the_same_in_every_language(language):
    assert judge(ask(number("1,250"), language), "1250") == RIGHT
    assert judge(ask(number("1.250"), language), "1250") == WRONG


@pytest.mark.parametrize(
    ("question", "right", "wrong"),
    [
        (number("3.14", tolerance="0.01"), ["3.13", "3.15"], ["3.1299", "3.1501"]),
        (number("200", tolerance="5%"), ["190", "210"], ["189", "211"]),
        (number("50%", tolerance="5%"), ["45", "55%"], ["44"]),
        (number("1", "9", up_to="5"), ["1", "2 1/2", "5", "9"], ["0.99", "6"]),
        (number("9:58", tolerance="3"), ["9:55", "10:01"], ["10:02"]),
        (number("1 m", "100 cm"), ["1 m", "100 cm", "100"], ["2 m"]),
    ],
)
def test_what_a_number_question_accepts(question, right, wrong):
    assert {judge(ask(question), typed) for typed in right} == {RIGHT}
    assert {judge(ask(question), typed) for typed in wrong} == {WRONG}


@pytest.mark.parametrize(
    ("form", "right", "other_forms"),
    [
        ("simplest", ["3/2", "1 1/2"], ["6/4", "1 2/4", "1.5", "150%"]),
        ("fraction", ["3/2", "6/4"], ["1 1/2", "1.5"]),
        ("mixed", ["1 1/2", "1 2/4"], ["3/2", "0 3/2", "1.5"]),
        ("decimal", ["1.5", "1,50"], ["3/2", "150%"]),
        ("whole", ["3"], ["6/2", "3.0"]),
        ("percent", ["150%", "150"], ["1.5", "3/2"]),
        ("24-hour", ["15:30"], ["3:30 pm"]),
    ],
)
def test_the_right_value_in_another_form_is_nudged(form, right, other_forms):
    asked = ask(number(right[0], form=form))
    assert {judge(asked, typed) for typed in right} == {RIGHT}
    assert {judge(asked, typed).nudge for typed in other_forms} == {Nudge(form)}
    assert judge(asked, "7") == WRONG


def test_beside_a_per_cent_sign_a_decimal_is_no_percentage():
    asked = ask(number("50", unit="%"))
    assert judge(asked, "50") == RIGHT
    assert judge(asked, "0.5").nudge == Nudge.PERCENT


@pytest.mark.parametrize("prompt", ["12 ÷ 3 = ?", "Share 12 hats among 3 pixies."])
def test_a_division_typed_back_as_a_fraction_is_no_answer(prompt):
    assert judge(ask(number("4", prompt=prompt)), "12/3").nudge == Nudge.SUM


def test_a_fraction_made_from_the_prompts_numbers_may_be_the_answer():
    assert judge(ask(number("3/4", prompt="3 of 4 parts")), "3/4") == RIGHT
    assert judge(ask(number("0.75", prompt="3 of 4 parts. What fraction?")), "3/4") == RIGHT
    assert judge(ask(number("0.75", prompt="Work out 3 ÷ 4.")), "3/4").nudge == Nudge.SUM


def test_a_choice():
    asked = ask(CHOICE)
    assert judge(asked, "triangle") == RIGHT
    assert judge(asked, "circle") == WRONG
    assert judge(asked, "square").mistake.name == "Four sides"
    assert judge(asked, "star").nudge == Nudge.NOT_AN_OPTION
    assert judge(asked, "").nudge == Nudge.EMPTY


def test_true_or_false():
    asked = ask(Question(Kind.TRUEFALSE, "5 is odd.", ("True",)))
    assert (judge(asked, "true"), judge(asked, "false")) == (RIGHT, WRONG)


def test_short_text_overlooks_capitals_and_spacing_but_not_spelling():
    slip = Mistake("Square", "kwadrat")
    asked = ask(Question(Kind.TEXT, "?", ("trójkąt", "0,5"), mistakes=(slip,)), "pl")
    assert {judge(asked, typed) for typed in ("TRÓJKĄT.", "tro\u0301jkąt ", "0.50")} == {RIGHT}
    assert judge(asked, "trojkat") == WRONG
    assert judge(asked, "Kwadrat").mistake == slip


def test_matching():
    asked = ask(MATCHING)
    assert judge(asked, join_matches(asked, ["amphibian", "mammal", "mammal"])) == RIGHT
    assert judge(asked, join_matches(asked, ["insect", "mammal", "mammal"])) == WRONG
    for chosen in (["amphibian"], ["amphibian", "", "mammal"], ["bird", "mammal", "mammal"]):
        assert judge(asked, join_matches(asked, chosen)).nudge == Nudge.INCOMPLETE


def test_matching_pairs_may_hold_the_signs_that_join_them():
    asked = ask(replace(MATCHING, pairs=(("x = 1; y", "a=b"), ("2 + 2 =", "4; four"))))
    assert judge(asked, join_matches(asked, ["a=b", "4; four"])) == RIGHT
    assert judge(asked, join_matches(asked, ["4; four", "a=b"])) == WRONG


@pytest.mark.parametrize(
    ("prompt", "typed", "verdict"),
    [
        ("How many partridges?", "9 partridges", RIGHT),
        ("How many partridges?", "8 partridges", WRONG),
        ("A side is 3 cm. Give the perimeter in centimetres.", "9cm", RIGHT),
        ("One costs £3. And three?", "£9", RIGHT),
        ("How many partridges?", "9 cats", Verdict(nudge=Nudge.UNREADABLE)),
        ("How many hundreds are in 900?", "9 hundreds", Verdict(nudge=Nudge.UNREADABLE)),
        ("How many m is 900 cm?", "9 cm", Verdict(nudge=Nudge.OTHER_UNIT)),
    ],
)
def test_a_key_with_no_unit_takes_the_one_that_the_prompt_leaves_no_doubt_of(
    prompt, typed, verdict
):
    assert judge(ask(number("9", prompt=prompt)), typed) == verdict
