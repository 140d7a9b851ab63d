import pytest
from django.db import connection
from django.forms.models import model_to_dict

from games.play.models import GameSession
from games.practice import rows
from games.practice.models import Attempt, Outcome, Rating
from tests.factories import StudentFactory
from tests.sessions import make_session


def typed_values(row):
    return {name: (type(value), value) for name, value in model_to_dict(row).items()}


def test_rows_are_written_and_read_as_the_orm_would(db):
    session = make_session()
    attempt = Attempt(session=session, asked={"prompt": "½ zł %s"}, at_stake=True, numbers=2**32)
    rows.insert(attempt)
    attempt.outcome, attempt.first_answer, attempt.level = Outcome.RIGHT, "'; --", 9
    rows.update(attempt, ["outcome", "first_answer"])

    stored = Attempt.objects.get()
    assert model_to_dict(stored) == model_to_dict(attempt) | {"level": 1}
    assert typed_values(rows.by_id(Attempt, [None, stored.pk])[stored.pk]) == typed_values(stored)


def test_a_deferred_field_is_read_only_when_used(db):
    session = make_session()
    [read] = rows.select(GameSession, "code = %s", [session.code], defer="board")
    assert read.get_deferred_fields() == {"board"}
    assert typed_values(read) == typed_values(GameSession.objects.get())


@pytest.mark.parametrize("old_sqlite", [False, True])
def test_an_insert_gets_its_id_unless_the_row_is_there(db, monkeypatch, old_sqlite):
    if old_sqlite and connection.vendor == "sqlite":
        monkeypatch.setattr(connection.features, "can_return_columns_from_insert", False)
    values = {"topic": "area", "top_level": 4, "start": 1, "value": 1, "stake_value": 1}
    pupil = StudentFactory()
    first, second = Rating(student=pupil, **values), Rating(student=pupil, **values)
    rows.insert(first, unless_there=True)
    rows.insert(second, unless_there=True)
    assert (first.pk, second.pk) == (Rating.objects.get().pk, None)
