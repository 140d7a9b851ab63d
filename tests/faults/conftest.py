import pytest

from tests.faults.school import school


@pytest.fixture
def own_database(django_db_blocker):
    """For a test that uses its server's database, and not the tests' own."""
    with django_db_blocker.unblock():
        yield


@pytest.fixture
def server(own_database, tmp_path):
    with school(tmp_path) as running:
        yield running
