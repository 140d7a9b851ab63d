from dataclasses import dataclass

import pytest

from games.practice import answering, ratings
from tests.factories import StudentFactory
from tests.games.practice.lessons import ask, get_right, give_up
from tests.games.reports.history import give_area, hold_session


@dataclass
class Monday:
    session: object
    lucja: object
    formula: object
    fraction: object
    zoe: object


@pytest.fixture
def monday(classroom):
    """Two pupils give area for perimeter, one gets everything right, and Zoe is away."""
    pupils = [StudentFactory(classroom=classroom, name=n) for n in ("Łucja", "=1+1", "3/4", "Zoe")]
    lucja, formula, fraction, zoe = pupils
    session = hold_session(classroom, absent=[zoe])
    for pupil in (lucja, lucja, formula):
        give_area(session, pupil)
    give_up(ask(session, lucja, "perimeter"))
    answering.close(ask(session, formula, "perimeter"))
    ratings.limit(fraction, "perimeter", pin=3)
    for _ in range(6):
        get_right(ask(session, fraction, "perimeter"))
    return Monday(session, *pupils)
