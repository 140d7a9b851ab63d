import pytest

from games.play import pushing


@pytest.fixture(autouse=True)
def _committing_and_seeded(transactional_db, dice):
    """Pushes follow a real commit."""


@pytest.fixture
def pushes(monkeypatch):
    """Every (group, message) pushed so far."""
    sent = []
    monkeypatch.setattr(pushing, "push", sent.extend)
    return sent
