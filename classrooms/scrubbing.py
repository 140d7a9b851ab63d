from django.db import OperationalError, connection


def scrub_database() -> bool:
    """Leave no trace of deleted rows in SQLite's files. False if they were too busy or full.

    Deleting is not enough: old copies of a row stay in the write-ahead log, and in the gaps of
    pages that it once moved out of. PostgreSQL is left to its own vacuuming.
    """
    if connection.vendor != "sqlite":
        return True
    try:
        with connection.cursor() as cursor:
            cursor.execute("VACUUM")
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            busy, *_ = cursor.fetchone()
    except OperationalError:
        return False
    return not busy
