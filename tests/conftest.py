import pytest
from django.test import Client
from django.utils import translation

from games.play import chance
from tests.factories import ClassroomFactory, TeacherFactory
from tests.live_server import running_server
from tests.sessions import LoadedDice


@pytest.fixture(autouse=True)
def _english():
    translation.activate("en")


@pytest.fixture
def teacher(db):
    return TeacherFactory()


@pytest.fixture
def classroom(teacher):
    return ClassroomFactory(teacher=teacher)


def signed_in(teacher):
    client = Client()
    client.force_login(teacher)
    return client


@pytest.fixture
def owner(teacher):
    """A client signed in as `teacher`."""
    return signed_in(teacher)


@pytest.fixture
def outsider(db):
    """A client signed in as a teacher who has nothing to do with `teacher`."""
    return signed_in(TeacherFactory())


@pytest.fixture
def site(transactional_db):
    """The address of the real server, running in a thread on the test database."""
    with running_server() as address:
        yield address


@pytest.fixture
def dice(monkeypatch):
    """The server's chance, seeded. Append to `dice.next_faces` to fix the coming throws."""
    monkeypatch.setattr(chance, "rng", LoadedDice())
    return chance.rng
