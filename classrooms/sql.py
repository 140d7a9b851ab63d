"""For the few queries that are written out because they run on every turn."""

from collections.abc import Sequence, Sized
from typing import Any

from django.db import connection


def fetch(sql: str, values: Sequence[Any]) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
        return list(cursor.fetchall())


def gaps(values: Sized) -> str:
    """A `%s` for each value. With none, `IN (NULL)` is still valid and matches nothing."""
    return ", ".join(["%s"] * len(values)) or "NULL"
