from dataclasses import replace
from random import Random

import pytest
from django.http import QueryDict
from django.template import engines

from games.maths import Fault, Kind, Mistake, Nudge, Problem, Question, draw, judge
from games.questions.card import card, nudge_words, typed_from
from games.questions.fault_words import fault_words
from tests.games.questions.examples import CHOICE, MATCHING, NUMBER, TEXT, TRUEFALSE

CARD = '{% import "questions/card.html" as c %}{{ c.question(card) }}{{ c.controls(card) }}'


def ask(question):
    return draw(question, Random(1), "en")


def html_of(asked):
    return engines["jinja2"].from_string(CARD).render({"card": card(asked)})


@pytest.mark.parametrize(
    ("question", "other_key"),
    [
        (NUMBER, {"answers": ("917",)}),
        (TEXT, {"answers": ("oval",)}),
        (CHOICE, {"answers": ("9",)}),
        (TRUEFALSE, {"answers": ("true",)}),
        (MATCHING, {"pairs": (("1/2", "0.75"), ("1/4", "0.5"))}),
    ],
)
def test_the_card_is_the_same_whatever_the_answer(question, other_key):
    asked = ask(question)
    secrets = {"hint": "Hint", "worked": "Worked", "mistakes": (Mistake("Slip", "3"),)}
    assert html_of(asked) == html_of(replace(asked, **other_key, **secrets))


def test_fractions_are_stacked_and_markup_stays_text():
    html = html_of(ask(Question(Kind.CHOICE, "<b>3/4</b>?", ('"><i>',), options=('"><i>', "b"))))
    assert 'class="fraction"' in html
    assert "<b>" not in html
    assert "<i>" not in html


@pytest.mark.parametrize("question", [CHOICE, TRUEFALSE])
def test_exactly_one_button_is_right(question):
    asked = ask(question)
    typed = [typed_from(QueryDict(f"option={n}"), asked) for n in range(len(asked.options))]
    assert [each for each in typed if judge(asked, each).correct] == list(question.answers)


def test_matches_are_posted_as_places():
    asked = ask(MATCHING)
    half, quarter = asked.options.index("0.5"), asked.options.index("0.25")
    assert judge(asked, typed_from(QueryDict(f"match={half}&match={quarter}"), asked)).correct
    assert not judge(asked, typed_from(QueryDict(f"match={quarter}&match={half}"), asked)).correct


@pytest.mark.parametrize("question", [NUMBER, TEXT, CHOICE, TRUEFALSE, MATCHING])
@pytest.mark.parametrize("body", ["", "option=99&match=99&match=0", "option=-1&match=&answer=%00"])
def test_a_form_that_holds_no_answer_is_a_nudge(question, body):
    asked = ask(question)
    assert judge(asked, typed_from(QueryDict(body), asked)).nudge


def test_every_nudge_and_fault_has_its_own_words():
    assert len({nudge_words(nudge) for nudge in Nudge}) == len(Nudge)
    assert len({fault_words(Problem("hint", fault, "x")) for fault in Fault}) == len(Fault)
