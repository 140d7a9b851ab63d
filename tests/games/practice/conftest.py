from random import Random

import pytest

from tests.factories import GameSessionFactory, StudentFactory


@pytest.fixture
def rng():
    return Random(1)


@pytest.fixture
def session(classroom):
    return GameSessionFactory(classroom=classroom)


@pytest.fixture
def pupil(classroom):
    return StudentFactory(classroom=classroom)
