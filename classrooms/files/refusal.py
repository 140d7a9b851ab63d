"""Why a whole file cannot be read, and the limits past which it is not tried."""

from django.utils.translation import gettext as _

MEGABYTE = 1024 * 1024
MAX_BYTES = 20 * MEGABYTE
MAX_UNPACKED_BYTES = 80 * MEGABYTE
MAX_ROWS = 50_000
MAX_CELLS = 1_000_000
# These two are Excel's own.
MAX_COLUMNS = 16_384
MAX_CELL_LENGTH = 32_767
MAX_LINES = 500_000
MAX_XML_TAGS = 4_000_000


class FileRefused(Exception):
    """Nothing of the file was read. `str(error)` tells a teacher why, in her language."""


def too_big() -> FileRefused:
    return FileRefused(
        _("This file is larger than %(limit)s MB. Split it into smaller files.")
        % {"limit": MAX_BYTES // MEGABYTE}
    )


def too_much_inside() -> FileRefused:
    return FileRefused(
        _(
            "This file holds too much to read: the limit is %(rows)s rows or %(cells)s cells. "
            "Copy what you need into a new file."
        )
        % {"rows": MAX_ROWS, "cells": MAX_CELLS}
    )


def cell_too_long(row: int) -> FileRefused:
    return FileRefused(
        _("Row %(row)s has a cell of more than %(limit)s characters. Shorten it.")
        % {"row": row, "limit": MAX_CELL_LENGTH}
    )
