import re

import pytest
from django.urls import reverse

from games.play.models import GameSession
from games.practice.models import Attempt, Rating
from tests.factories import ClassroomFactory, StudentFactory
from tests.games.play.screens import Tablet, words

CHOICES = {
    "game": "puss-in-boots",
    "mode": "practice",
    "arrangement": "own",
    "table_size": 4,
    "teams": 4,
    "seating": "random",
}


@pytest.fixture
def pupils(classroom):
    return StudentFactory.create_batch(9, classroom=classroom)


@pytest.fixture
def start(owner, classroom, pupils):
    address = reverse("dashboard:new-session", query={"classroom": classroom.pk})
    return lambda **choices: owner.post(address, {**CHOICES, **choices})


def tables(session):
    return sorted(
        sorted(session.players.filter(seat__table=table).values_list("student_id", flat=True))
        for table in session.tables.all()
    )


def test_a_new_teacher_is_led_to_make_a_class(owner):
    assert reverse("classrooms:new") in owner.get("/teacher/").text


def test_practice_is_the_default_and_a_report_can_tick_its_skill(owner, classroom, pupils):
    html = owner.get(reverse("dashboard:new-session"), {"topic": "perimeter"}).text
    checked = set(re.findall(r'value="([\w-]+)" checked', html))
    assert checked == {"puss-in-boots", "practice", "own", "perimeter"}


@pytest.mark.parametrize(("age", "counts"), [(7, True), (9, False)])
def test_the_youngest_work_out_their_moves(owner, teacher, age, counts):
    ClassroomFactory(teacher=teacher, age=age)
    html = owner.get(reverse("dashboard:new-session")).text
    assert bool(re.search(r'name="count_moves"[^>]*checked', html)) is counts


def test_absentees_get_no_seat(start, pupils):
    start(absent=[pupils[0].pk], topics=["perimeter"])
    session = GameSession.objects.get()
    assert [len(table) for table in tables(session)] == [4, 4]
    assert not session.players.filter(student=pupils[0]).exists()
    assert session.topics == ["perimeter"]


def test_a_double_click_starts_one_session(start):
    assert start().url == start().url


def test_seating_by_hand_opens_the_seating_page(start):
    assert start(seating="hand").url.endswith("/seating/")


@pytest.mark.parametrize(
    ("choices", "fault"),
    [
        ({"table_size": 6}, "at most 4 at a table"),
        ({"game": "custom-999"}, "no longer there"),
        ({"topics": ["set-999"]}, "set-999 is not one of the available choices"),
    ],
)
def test_a_choice_that_cannot_work_is_named(start, choices, fault):
    assert fault in start(**choices).text
    assert not GameSession.objects.exists()


def test_a_class_with_everyone_absent_starts_nothing(start, pupils):
    assert "Nobody is here" in start(absent=[pupil.pk for pupil in pupils]).text


def test_same_as_last_time_repeats_the_game_and_the_tables(owner, classroom, start):
    start(game="moliceiro", table_size=5, topics=["perimeter"], count_moves=True)
    GameSession.objects.update(status="ended")
    owner.post(reverse("dashboard:same-again", args=[classroom.pk]))
    first, second = GameSession.objects.order_by("pk")
    assert (second.game, second.topics, second.count_moves) == ("moliceiro", ["perimeter"], True)
    assert tables(second) == tables(first)


def test_the_estimate_follows_the_choices(owner):
    def minutes(**choices):
        text = owner.get(reverse("dashboard:estimate"), {**CHOICES, **choices}).text
        return int(re.search(r"about (\d+) minutes", text)[1])

    assert minutes(game="moliceiro") < minutes() < minutes(arrangement="shared")


def test_trying_a_game_touches_no_report(owner, classroom, pupils, dice):
    owner.post(reverse("dashboard:try"), {"game": "puss-in-boots"})
    tablet = Tablet(GameSession.objects.get())
    tablet.client = owner
    for action in ("counter", "start"):
        tablet.do(action)
    dice.next_faces += [1]
    tablet.do("throw")
    tablet.answer()
    assert not Attempt.objects.filter(student__isnull=False).exists()
    assert not Rating.objects.exists()
    assert "Go to the session" not in owner.get("/teacher/").text


@pytest.mark.parametrize(
    ("host", "found", "cause"),
    [
        ("0.0.0.0", ["192.0.2.7"], "firewall is probably"),
        ("0.0.0.0", [], "is on no network"),
        ("127.0.0.1", ["192.0.2.7"], "for this computer only"),
    ],
)
def test_the_help_page_names_the_likely_cause(owner, settings, monkeypatch, host, found, cause):
    settings.LISTEN_HOST = host
    monkeypatch.setattr("classrooms.addresses.network_addresses", lambda: found)
    assert cause in words(owner.get(reverse("dashboard:help")).text)


def test_tablets_are_given_the_network_address_not_localhost(owner, start, monkeypatch):
    monkeypatch.setattr("classrooms.addresses.network_addresses", lambda: ["192.0.2.7"])
    page = owner.get(start().url, headers={"Host": "localhost:8000"})
    assert "Tablets open 192.0.2.7:8000" in words(page.text)
