import time

from channels.layers import InMemoryChannelLayer

SWEEP_SECONDS = 10


class InProcessLayer(InMemoryChannelLayer):
    """Channels' own layer scans every channel on each send; this one scans now and then."""

    _next_sweep = 0.0

    def _clean_expired(self) -> None:
        if time.monotonic() >= self._next_sweep:
            self._next_sweep = time.monotonic() + SWEEP_SECONDS
            super()._clean_expired()  # type: ignore[misc]
