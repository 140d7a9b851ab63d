from dataclasses import replace
from random import Random

import pytest
from django.urls import reverse

from games.maths import asked_to_json, draw
from games.practice.models import Attempt
from games.questions import bank, shipped
from games.questions.catalogue import item_of
from games.questions.models import BankQuestion
from games.questions.sets import set_named
from tests.factories import GameSessionFactory, StudentFactory, TeacherFactory
from tests.games.questions.examples import EVERY_KIND, NUMBER, TEMPLATE, at, own, posted, stored

RABBIT = "printed-rabbit"


def rabbit(language="en"):
    return shipped.questions(language)[RABBIT]


@pytest.mark.parametrize("question", EVERY_KIND)
def test_each_kind_is_added_once_however_often_save_is_pressed(owner, teacher, question):
    for _ in range(2):
        assert owner.post(at("add"), posted(question)).status_code == 302
    key = teacher.questions.get().key
    assert stored(teacher, key) == question
    assert owner.get(at("edit", key)).status_code == 200


def test_a_question_added_from_a_set_joins_it(owner, teacher):
    monday = set_named(teacher, "Monday")
    owner.post(at("add", set=monday.pk), posted(NUMBER))
    assert monday.items.get().key == teacher.questions.get().key


def test_a_fault_saves_nothing_and_loses_nothing(owner, teacher):
    page = owner.post(at("add"), posted(TEMPLATE, key="4 * (a", hint="A <kept> hint")).text
    assert not teacher.questions.exists()
    assert 'id="fault-answers" class="fault">“4 * (a” cannot be worked out' in page
    for typed in ('value="4 * (a"', "A &lt;kept&gt; hint", 'value="a * a"', 'value="12"'):
        assert typed in page


def test_an_edit_to_a_shipped_question_is_hers_alone_and_can_be_undone(owner, teacher):
    owner.post(at("edit", RABBIT), posted(rabbit(), prompt="A side of 5 cm?", key="20"))
    assert bank.find(teacher.pk, RABBIT, "pl").question.answers == ("20",)
    assert bank.find(TeacherFactory().pk, RABBIT, "en").question == rabbit()
    owner.post(at("change", RABBIT), {"action": "restore"})
    assert bank.find(teacher.pk, RABBIT, "pl").question == rabbit("pl")
    assert not BankQuestion.objects.exists()


@pytest.mark.parametrize("wording", ["en", "pl"])
def test_saving_a_shipped_question_untouched_keeps_its_three_languages(owner, teacher, wording):
    owner.post(at("edit", RABBIT, wording=wording), posted(rabbit(wording)))
    assert not teacher.questions.exists()


def test_a_copy_starts_from_the_original_and_leaves_it_alone(owner, teacher):
    (key,) = own(teacher, NUMBER)
    assert NUMBER.prompt in owner.get(at("add", copy=key)).text
    owner.post(at("add", copy=key), posted(NUMBER, key="20"))
    assert (stored(teacher, key), teacher.questions.count()) == (NUMBER, 2)


def test_a_retired_question_is_not_asked_until_it_is_brought_back(owner, teacher):
    owner.post(at("change", RABBIT), {"action": "retire"})
    assert bank.find(teacher.pk, RABBIT, "en") is None
    owner.post(at("change", RABBIT), {"action": "bring-back"})
    assert not item_of(teacher, RABBIT).retired


@pytest.mark.parametrize(("changes", "offered"), [({"key": "18"}, True), ({"hint": "Hm"}, False)])
def test_remarking_is_offered_after_a_new_key_but_not_done(
    owner, teacher, classroom, changes, offered
):
    (key,) = own(teacher, NUMBER)
    attempt = Attempt.objects.create(
        student=StudentFactory(classroom=classroom),
        session=GameSessionFactory(classroom=classroom),
        question_key=key,
        asked=asked_to_json(draw(NUMBER, Random(), "en")),
        first_answer="18",
        outcome="wrong",
    )
    page = owner.post(at("edit", key), posted(NUMBER, **changes), follow=True).text
    assert (f'<a href="{reverse("practice:remark", args=[key])}">' in page) == offered
    attempt.refresh_from_db()
    assert attempt.outcome == "wrong"
    assert reverse("reports:question", args=[key]) in owner.get(at("edit", key)).text


def test_the_preview_shows_ten_samples_and_stores_nothing(owner):
    page = owner.post(at("preview"), posted(TEMPLATE)).text
    assert page.partition('class="samples"')[2].count("<li>") == 10
    assert "side of 4 cm" not in page
    assert not BankQuestion.objects.exists()


@pytest.mark.parametrize(
    ("stage", "answer", "told"),
    [
        ("open", "16", "right!"),
        ("open", "4x4", "That is the sum"),
        ("open", "8", "Two more sides."),
        ("open", "9", "Add them up."),
        ("second", "9", "The answer: 16"),
    ],
)
def test_the_preview_can_be_tried(owner, stage, answer, told):
    slip = {"mistake_name": "Half", "mistake_answer": "8", "mistake_hint": "Two more sides."}
    form = posted(replace(NUMBER, hint="Add them up."), stage=stage, answer=answer, **slip)
    assert told in owner.post(at("preview"), form).text


def test_rubbish_in_any_box_is_never_a_server_error(owner):
    rng = Random(3)
    rubbish = [
        "",
        "\0",
        "{",
        "}",
        "-1",
        "9" * 400,
        "²",
        "a..b",
        "1/0",
        "(",
        "rule",
        "<x>",
        "%s",
        ";",
    ]
    for _ in range(80):
        form = posted(rng.choice(EVERY_KIND), seed="", picture="", stage="open", answer="1")
        form |= {name: rng.choice(rubbish) for name in rng.sample(sorted(form), 2)}
        assert owner.post(at("preview"), form).status_code == 200


def test_another_teachers_question_does_not_exist(outsider, teacher):
    (key,) = own(teacher, NUMBER)
    replies = [
        outsider.get(at("edit", key)),
        outsider.post(at("edit", key), posted(TEMPLATE)),
        outsider.get(at("add", copy=key)),
        outsider.post(at("change", key), {"action": "retire"}),
        outsider.post(at("choose", 8), {"asks": f"question:{key}"}),
    ]
    assert {reply.status_code for reply in replies} == {404}
    assert NUMBER.prompt not in outsider.get(at("list", q="rope")).text
