import pytest

from tests import servers


@pytest.fixture(scope="module")
def postgresql():
    with servers.postgresql() as server:
        yield server


@pytest.fixture
def redis():
    with servers.redis() as server:
        yield server


@pytest.fixture
def district(postgresql, redis, django_db_blocker):
    """The variables that put a server on an empty database of its own, and on Redis."""
    with django_db_blocker.unblock():
        yield {"DATABASE_URL": postgresql.new_database(), "REDIS_URL": redis.url}
