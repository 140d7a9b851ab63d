from random import Random

import pytest
from django.forms.models import model_to_dict

from games.play import kept_tables, live_table
from games.play.changing import changing
from games.play.refusals import Refused
from tests.games.play.screens import playing
from tests.games.play.test_arrangements import begin
from tests.sessions import make_session

HELD = ("student", "tablet", "question", "square_question", "feedback")


def everything(live):
    held = [getattr(player, slot) for player in live.players for slot in HELD]
    rows = [live.table, live.session, *live.seats, *live.players, *held]
    return live.state, [row and model_to_dict(row) for row in rows]


@pytest.mark.parametrize("game", ["puss-in-boots", "hats"])
@pytest.mark.parametrize(
    ("arrangement", "groups"), [("own", (3,)), ("own", (1,)), ("shared", (3,)), ("teams", (2, 1))]
)
def test_a_kept_table_equals_the_stored_one_after_every_action(game, arrangement, groups):
    rng = Random(f"{game} {arrangement}")
    session = make_session(game, groups, "practice", arrangement)
    tablets, table_id = begin(session, sum(groups)), session.tables.get().pk
    for _ in range(40):
        assert any(tablet.step(rng) for tablet in rng.sample(tablets, len(tablets)))
        kept = kept_tables.take(table_id)
        assert stored_form(everything(kept)) == stored_form(everything(live_table.load(table_id)))
        kept_tables.keep(kept)


def stored_form(value):
    """JSON has no tuples."""
    if isinstance(value, dict):
        return {name: stored_form(each) for name, each in value.items()}
    return [stored_form(each) for each in value] if isinstance(value, list | tuple) else value


@pytest.fixture
def table():
    session = make_session()
    playing(session, "Ana", "Ben")
    return session.tables.get()


def test_it_is_not_used_after_another_process_changed_its_table_or_session(table):
    kept = kept_tables.take(table.pk)
    for row in (kept.table, kept.session):
        changed = type(row).objects.filter(pk=row.pk)
        kept_tables.keep(kept)
        changed.update(version=row.version + 1)
        assert kept_tables.take(table.pk) is None
        changed.update(version=row.version)
    kept_tables.keep(kept)
    assert kept_tables.take(table.pk).table is kept.table


def test_an_action_that_fails_halfway_leaves_no_trace(table):
    def fail_halfway():
        with changing(table.pk, keep=True) as live:
            live.update(live.players[0], away=True)
            raise Refused("No.")

    with pytest.raises(Refused):
        fail_halfway()
    with changing(table.pk, keep=True) as live:
        assert not live.players[0].away


def test_a_table_left_alone_is_let_go(table, monkeypatch):
    monkeypatch.setattr(kept_tables, "KEPT_SECONDS", 0)
    playing(make_session(), "Ana", "Ben")
    assert kept_tables.take(table.pk) is None
