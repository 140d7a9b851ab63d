from datetime import timedelta

import pytest
from django.utils import timezone

from classrooms import signals


@pytest.fixture
def wait(monkeypatch):
    """Stops the clock. Calling it lets so many seconds pass."""
    now = [timezone.now()]
    monkeypatch.setattr(timezone, "now", lambda: now[0])

    def advance(seconds):
        now[0] += timedelta(seconds=seconds)

    return advance


@pytest.fixture
def heard():
    """Each signal sent, with the text of its subject as the database then had it."""
    names = ["pupil_leaving", "pupil_changed", "classroom_closing", "teacher_access_changed"]
    by_signal = {getattr(signals, name): name for name in names}
    log = []

    def listen(signal, sender, **subjects):
        (subject,) = subjects.values()
        log.append((by_signal[signal], str(sender.objects.get(pk=subject.pk))))

    for signal in by_signal:
        signal.connect(listen)
    yield log
    for signal in by_signal:
        signal.disconnect(listen)
