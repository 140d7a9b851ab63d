"""`carabas serve` as its own process, with this process looking into the same database."""

from contextlib import contextmanager

import dj_database_url
import psutil
from django.conf import settings
from django.db import connections

from config import data_folder
from tests.servers import serving


@contextmanager
def school(folder, *flags, **variables):
    """While it lasts, models and factories here use the server's database."""
    (folder / data_folder.SECRET_KEY_NAME).write_text(settings.SECRET_KEY, encoding="utf-8")
    if url := variables.get("DATABASE_URL"):
        database = dj_database_url.parse(url)
    else:
        database = {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": folder / data_folder.DATABASE_NAME,
            "OPTIONS": settings.SQLITE_OPTIONS,
        }
    with serving(folder, *flags, **variables) as server, _looking_into(database):
        yield server


@contextmanager
def full_disk(server, room=0):
    """The system refuses the server's writes past that many bytes of SQLite's log. Linux only."""
    with connections["default"].cursor() as cursor:
        cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    process = psutil.Process(server.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (room, usual[1]))
    try:
        yield
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, usual)


@contextmanager
def _looking_into(database):
    usual_settings, usual_connection = connections.settings["default"], connections["default"]
    connections.settings.update(connections.configure_settings({"default": database}))
    del connections["default"]
    try:
        yield
    finally:
        connections["default"].close()
        connections.settings["default"] = usual_settings
        connections["default"] = usual_connection
