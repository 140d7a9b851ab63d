"""Each table as its last action stored it, so that the next action need not read it all again.

The database stays the truth: every change raises a version, and a copy is used only while the
versions match. Each thread keeps its own copies, so none is ever shared.
"""

import threading
import time

from classrooms.sql import fetch
from games.play.live_table import LiveTable

KEPT_SECONDS = 60
# Unlike an id, a session's key is never used again.
_VERSIONS = """
    SELECT t.version, s.version, s.projector_key
    FROM play_table t JOIN play_gamesession s ON s.id = t.session_id WHERE t.id = %s
"""


class _Kept(threading.local):
    def __init__(self) -> None:
        # By table, oldest first: when it was kept, and what.
        self.tables: dict[int, tuple[float, LiveTable]] = {}


_kept = _Kept()


def keep(live: LiveTable) -> None:
    """Call it only once the change is committed."""
    tables, now = _kept.tables, time.monotonic()
    copy = LiveTable(live.table, live.session, live.board, live.state, live.seats, live.players)
    tables[live.table.pk] = now, copy
    while tables[oldest := next(iter(tables))][0] < now - KEPT_SECONDS:
        del tables[oldest]


def take(table_id: int) -> LiveTable | None:
    """It is no longer kept, so an action that fails halfway leaves no trace."""
    if table_id not in _kept.tables:
        return None
    _when, live = _kept.tables.pop(table_id)
    mine = (live.table.version, live.session.version, live.session.projector_key)
    return live if fetch(_VERSIONS, [table_id]) == [mine] else None
