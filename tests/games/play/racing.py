"""Two requests on two threads, made to overlap in the same way every time."""

import re
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from django.db import connection

PATIENCE_SECONDS = 60
WRITES = re.compile(r"\s*(INSERT|UPDATE|DELETE)\b")
# SQLite's write lock and PostgreSQL's row lock.
LOCKS = re.compile(r"BEGIN IMMEDIATE|\bFOR (NO KEY )?UPDATE\b.*")


def at_once(first, second, *, locks=True):
    """Both replies, or what was raised instead.

    The first has read all it needs, and stops just before it writes. The second then goes as far
    as it can: to a lock, or else to its own first write. Only then does the first finish.
    """
    first_has_read, second_has_come, first_is_done = Event(), Event(), Event()

    def hold_first(execute, sql, *rest):
        if WRITES.match(sql):
            first_has_read.set()
            assert second_has_come.wait(PATIENCE_SECONDS)
        return execute(sql, *rest)

    def hold_second(execute, sql, *rest):
        if WRITES.match(sql):
            second_has_come.set()
            assert first_is_done.wait(PATIENCE_SECONDS)
        elif LOCKS.search(sql):
            second_has_come.set()
        return execute(sql, *rest)

    with ThreadPoolExecutor(2) as threads:
        leader = threads.submit(_send, first, hold_first, first_is_done, locks)
        assert first_has_read.wait(PATIENCE_SECONDS), "the first request wrote nothing"
        follower = threads.submit(_send, second, hold_second, second_has_come, locks)
        return [each.exception() or each.result() for each in (leader, follower)]


def _send(request, hold, done, locks):
    def unless_lockless(execute, sql, *rest):
        return execute(sql if locks else LOCKS.sub("", sql), *rest)

    try:
        with connection.execute_wrapper(unless_lockless), connection.execute_wrapper(hold):
            return request()
    finally:
        connection.close()
        done.set()
