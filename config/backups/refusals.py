"""What can go wrong with data, as a command's refusal."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import DatabaseError

from config.backups.archive import BackupError
from config.commands.output import Refusal


@contextmanager
def refusing(action: str) -> Iterator[None]:
    """`action` finishes the words "cannot ..."."""
    try:
        yield
    except BackupError as error:
        raise Refusal(str(error)) from error
    except (DatabaseError, sqlite3.Error) as error:
        raise Refusal(f"cannot {action}: {str(error).strip()}") from error
    except OSError as error:
        raise Refusal(f"cannot {action}: {error.strerror or error}") from error
