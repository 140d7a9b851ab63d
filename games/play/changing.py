"""The one way to change a table: lock it, act, let play settle, store, then tell the screens."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from games.play import broadcasting, kept_tables, live_table, settling
from games.play.live_table import LiveTable
from games.play.models import GameSession, Table, Tablet
from games.practice import rows
from games.rules import codec

TABLE_FIELDS = ["version", "turn_began_at"]
# Only a move changes these.
GAME_FIELDS = ["game_number", "state", "recent", "surfaces"]


@contextmanager
def changing(table_id: int, *, keep: bool = False) -> Iterator[LiveTable]:
    """An exception, such as a refusal, leaves everything as it was.

    `keep` is for the thread that plays, which will come back to this table in a moment.
    """
    with transaction.atomic():
        _lock(pk=table_id)
        live = open_table(table_id)
        yield live
        _store(live)
    if keep:
        kept_tables.keep(live)


@contextmanager
def changing_session(session_id: int) -> Iterator[tuple[GameSession, list[LiveTable]]]:
    """Every table at once. Tables are always locked before their session, and in order."""
    with transaction.atomic():
        _lock(session_id=session_id)
        session = GameSession.objects.defer("board").get(pk=session_id)
        session.version += 1
        tables = [open_table(table.pk) for table in session.tables.only("pk")]
        for live in tables:
            live.session = session
        yield session, tables
        session.save()
        for live in tables:
            _store(live)
        transaction.on_commit(lambda: broadcasting.session_changed(session), robust=True)


def open_table(table_id: int) -> LiveTable:
    live = kept_tables.take(table_id) or live_table.load(table_id)
    live.table.version += 1
    return live


def _lock(**which: int) -> None:
    """SQLite has no row locks, and needs none: its transactions begin with the write lock."""
    if transaction.get_connection().features.has_select_for_update:
        list(Table.objects.select_for_update().filter(**which).values_list("pk"))


def _store(live: LiveTable) -> None:
    settling.settle(live)
    table = live.table
    if live.new_moves:
        table.state = live.state and codec.to_json(live.state)
    rows.update(table, TABLE_FIELDS + GAME_FIELDS if live.new_moves else TABLE_FIELDS)
    for move in live.new_moves:
        rows.insert(move)
    for player, changed in live.changed_players.items():
        rows.update(player, changed)
    if live.released_tablets:
        Tablet.objects.filter(pk__in=live.released_tablets).delete()
    transaction.on_commit(lambda: broadcasting.table_changed(live), robust=True)
