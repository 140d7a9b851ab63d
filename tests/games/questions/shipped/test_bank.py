import re
from functools import cache
from pathlib import Path
from random import Random

import pytest

from games.maths import (
    Kind,
    answer_text,
    draw,
    figure_svg,
    hat_pairs,
    judge,
    keypad_keys,
    problems,
    redraw,
    shown_answer,
    spoken,
)
from games.maths.words import LANGUAGES
from games.questions import shipped
from games.questions.shipped import PRINTED, misconception, questions, skills

from . import second_route

DRAWS = 30
each_skill = pytest.mark.parametrize("skill", [skill.code for skill in skills()])


@cache
def drawn(skill, language):
    """Each question of the skill, drawn many times, with the same numbers in every language."""
    return [
        (key, draw(question, rng, language))
        for key, question in questions(language).items()
        if question.skill == skill
        for rng in [Random(key)]
        for _ in range(DRAWS)
    ]


def entry_for(asked):
    return answer_text(asked) if asked.kind == Kind.MATCHING else shown_answer(asked)


def digits_in(text):
    return {re.sub(r"\D", "", n) for n in re.findall(r"\d+(?:[.,\xa0]\d+)*", text)}


def test_there_are_enough_skills_each_with_every_level():
    assert len(skills()) >= 25
    for skill in skills():
        levels = {q.level for q in questions("en").values() if q.skill == skill.code}
        assert levels == set(range(1, skill.levels + 1)), skill.code
        assert skill.levels >= 4


def test_every_skill_file_is_listed():
    files = {path.stem for path in (Path(shipped.__file__).parent / "skills").glob("*.toml")}
    assert files == {skill.code for skill in skills()}


def test_the_manual_lists_every_skill():
    page = (Path(__file__).parents[4] / "docs" / "skills.md").read_text(encoding="utf-8")
    for skill in skills():
        assert f"| `{skill.code}` | {skill.ages[0]}–{skill.ages[1]} | {skill.levels} |" in page


def test_every_misconception_is_used_and_named_in_each_language():
    used = {slip.code for question in questions("en").values() for slip in question.mistakes}
    assert used == set(shipped._read("misconceptions.toml"))
    assert len(used) >= 40
    for code in used:
        assert len({misconception(code, language).name for language in LANGUAGES}) == 3
        assert len({misconception(code, language).advice for language in LANGUAGES}) == 3


def test_the_printed_questions_are_as_printed():
    printed = [questions("en")[key] for key in PRINTED]
    assert [(q.answers, q.unit, q.skill, q.variables) for q in printed] == [
        (("16",), "cm", "perimeter", ()),
        (("9",), "", "times-tables", ()),
        (("15",), "min", "time-durations", ()),
        (("45",), "min", "time-durations", ()),
    ]
    assert "4 + 4 + 4 + 4" in printed[0].prompt
    assert "4 × 4" in printed[0].prompt


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_question_has_a_problem_or_lacks_its_help(language):
    for key, question in questions(language).items():
        assert problems(question) == [], key
        assert question.hint, key
        assert question.worked, key


def test_words_are_translated():
    for key, english in questions("en").items():
        for field in ("prompt", "hint", "worked", "face"):
            texts = {getattr(questions(language)[key], field) for language in LANGUAGES}
            if re.search("[a-z]{4}", re.sub(r"\{.*?\}", "", getattr(english, field))):
                assert len(texts) == 3, (key, field)


@each_skill
def test_a_second_route_finds_the_same_answers(skill):
    for key, asked in drawn(skill, "en"):
        assert second_route.is_right(key, asked), (key, asked.prompt, asked.answers)


def test_the_second_route_notices_a_wrong_key():
    asked = draw(questions("en")["perimeter-2a"], Random(1), "en")
    assert not second_route.is_right("area-2a", asked)
    assert not second_route.holds("3 × 4 = 12 = 6 + 7")


@each_skill
def test_worked_answers_add_up_and_reach_the_answer(skill):
    for key, asked in drawn(skill, "en"):
        for line in asked.worked.splitlines():
            sums = line.rpartition("→ ")[2]
            if re.search(" [=<>] ", sums):
                assert second_route.holds(sums), (key, line)
        if asked.kind == Kind.NUMBER and "/" not in asked.answers[0]:
            assert digits_in(asked.answers[0]) <= digits_in(asked.worked) | {
                number.rstrip("0") for number in digits_in(asked.worked)
            }, key


@each_skill
@pytest.mark.parametrize("language", ["pl", "pt"])
def test_a_translation_asks_about_the_same_numbers(skill, language):
    for (key, english), (_, asked) in zip(drawn(skill, "en"), drawn(skill, language), strict=True):
        assert asked.values == english.values, key
        assert digits_in(asked.prompt) == digits_in(english.prompt), key
        assert digits_in(asked.worked) == digits_in(english.worked), key
        assert asked.kind != Kind.NUMBER or asked.answers == english.answers, key
        assert not re.search(r"\d\.\d|£", asked.prompt + asked.hint + " " + asked.worked), key


@each_skill
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_answer_is_marked_right_and_no_mistake_is(skill, language):
    for key, asked in drawn(skill, language):
        assert judge(asked, entry_for(asked)).correct, (key, entry_for(asked))
        for slip in asked.mistakes if asked.kind != Kind.MATCHING else ():
            verdict = judge(asked, slip.answer)
            assert not verdict.correct, (key, slip)
            assert verdict.mistake, (key, slip)


@each_skill
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_pupil_can_see_hear_and_type_every_question(skill, language):
    for key, asked in drawn(skill, language)[::5]:
        assert redraw(questions(language)[key], asked) == asked
        assert bool(figure_svg(asked.figure, language)) == bool(asked.figure)
        assert not re.search(r"[{}¤×·÷=/²£€%°]|\d:\d", spoken(asked.prompt, language)), key
        if asked.kind == Kind.NUMBER:
            typed = asked.answers[0].replace("-", "−").replace(".", ".,"[language != "en"])
            assert set(typed) <= {*"0123456789", *keypad_keys(asked)}, key


@each_skill
def test_every_template_varies_and_can_meet_each_of_its_mistakes(skill):
    for key, question in questions("en").items():
        if question.skill == skill and question.variables:
            draws = [asked for its_key, asked in drawn(skill, "en") if its_key == key]
            assert (
                len({(asked.prompt, asked.figure, asked.answers, asked.pairs) for asked in draws})
                > 1
            )
            met = {slip.code for asked in draws for slip in asked.mistakes}
            assert met == {slip.code for slip in question.mistakes}, key


def test_polish_nouns_agree_with_the_number_drawn():
    question, rng = questions("pl")["doubles-halves-2b"], Random(1)
    said = {re.search(r"\d+ jag\w+", draw(question, rng, "pl").prompt)[0] for _ in range(200)}
    assert {"22 jagody", "24 jagody", "26 jagód", "88 jagód"} <= said


@pytest.mark.parametrize(("language", "price"), [("en", "£"), ("pl", "zł"), ("pt", "€")])
def test_money_suits_the_language(language, price):
    asked = draw(questions(language)["money-3a"], Random(1), language)
    assert asked.unit == price
    assert asked.prompt.count(price) == 2


def test_a_hat_has_the_value_of_its_pixie():
    rng, checked = Random(1), 0
    for key, question in questions("en").items():
        for pair in hat_pairs(question, rng, "en"):
            if not re.search("[A-Za-z?°]", pair.face + pair.value):
                assert second_route.value(pair.face) == second_route.value(pair.value), key
                checked += 1
    assert checked > 80
