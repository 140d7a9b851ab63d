from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from classrooms import throttle
from classrooms.models import WrongGuesses
from tests.classrooms.guessers import Browser

pytestmark = pytest.mark.usefixtures("db", "wait")


@pytest.fixture(autouse=True)
def _same_slots_each_run(settings, monkeypatch):
    settings.SECRET_KEY = "a fixed key"
    names = map(str, range(10_000))
    monkeypatch.setattr(throttle.secrets, "token_hex", lambda _: next(names))


def test_a_guesser_is_stopped_and_learns_nothing_from_a_right_guess(wait):
    guesser = Browser()
    assert [guesser.join(False) for _ in range(11)] == [False] * 10 + ["wait"]
    assert guesser.join(True) == "wait"
    wait(20)
    assert [guesser.join(False), guesser.join(False)] == [False, "wait"]


def test_a_class_at_the_guessers_address_joins_even_with_a_slip_each():
    guesser = Browser()
    for _ in range(100):
        guesser.join(False)
    for tablet in [Browser() for _ in range(30)]:
        assert [tablet.join(False), tablet.join(True)] == [False, True]


def test_dropping_cookies_leaves_one_guess_a_second_and_spares_known_tablets(wait):
    known = Browser()
    known.join(True)
    assert [Browser().join(False) for _ in range(70)].count(False) == 60
    assert known.join(True) is True
    assert Browser("192.168.1.21").join(True) is True
    wait(1)
    assert [Browser().join(True) for _ in range(30)] == [True] * 30
    assert [Browser().join(False), Browser().join(False)] == [False, "wait"]


def test_knowing_one_code_buys_no_endless_guesses():
    outcomes = []
    for _ in range(10):
        guesser = Browser()
        guesser.join(True)
        outcomes += [guesser.join(False) for _ in range(10)]
    assert outcomes.count(False) == 60


def test_putting_the_clock_back_locks_nobody_out(wait):
    Browser().join(False)
    wait(-3600)
    assert Browser().join(True) is True


def test_a_made_up_cookie_is_a_new_device():
    browser = Browser()
    browser.requests.cookies[throttle.COOKIE] = "made.up"
    assert browser.join(True) is True


def test_right_guesses_and_forgiven_ones_leave_no_rows(wait):
    for _ in range(20):
        Browser().join(False)
    assert WrongGuesses.objects.count() == 21
    wait(20)
    Browser().join(True)
    assert WrongGuesses.objects.count() == 0


def test_the_table_is_bounded_however_many_addresses_guess(monkeypatch):
    monkeypatch.setattr(throttle, "SLOTS", 8)
    for number in range(40):
        Browser(f"10.0.0.{number}").join(False)
    assert 0 < WrongGuesses.objects.count() <= 8


@pytest.mark.django_db(transaction=True)
def test_guesses_sent_together_on_separate_connections_are_all_counted():
    tally = throttle.Tally("one secret", tries=3, pace=60)

    def guess(_):
        try:
            return Browser().send(lambda request: throttle.guess_code(request, "x", bool, tally))
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(guess, range(12))).count(False) == 3
