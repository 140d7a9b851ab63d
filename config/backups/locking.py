"""Keeps a restore and a server apart. The locks end with their process, however it ends."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connection, connections

from config.backups.archive import BackupError

LOCK_NAME = "in-use.lock"
_ADVISORY_KEY = int.from_bytes(b"carabas")


@contextmanager
def holding_data(*, alone: bool) -> Iterator[None]:
    """Servers share the data; a restore needs it alone."""
    with _folder_lock(alone), _postgresql_lock(alone):
        yield


@contextmanager
def _folder_lock(alone: bool) -> Iterator[None]:
    """An empty SQLite file, because its shared and exclusive locks work on every system."""
    path = settings.DATA_DIR / LOCK_NAME
    with closing(sqlite3.connect(path, timeout=0.5, isolation_level=None)) as lock:
        try:
            lock.execute("PRAGMA journal_mode=MEMORY")
            lock.execute("BEGIN EXCLUSIVE" if alone else "BEGIN")
            lock.execute("SELECT * FROM sqlite_master").fetchall()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise _in_use(alone) from error
            raise
        yield


@contextmanager
def _postgresql_lock(alone: bool) -> Iterator[None]:
    """A server with another folder, or on another computer, may have the same database open."""
    if connection.vendor != "postgresql":
        yield
        return
    function = "pg_try_advisory_lock" if alone else "pg_try_advisory_lock_shared"
    with closing(connections.create_connection(DEFAULT_DB_ALIAS)) as holder:
        with holder.cursor() as cursor:
            cursor.execute(f"SELECT {function}(%s)", [_ADVISORY_KEY])
            if not cursor.fetchone()[0]:
                raise _in_use(alone)
        yield


def _in_use(alone: bool) -> BackupError:
    if alone:
        return BackupError("Carabas is running with this data. Stop it first, then restore.")
    return BackupError("a backup is being restored into this data. Start again when it is done.")
