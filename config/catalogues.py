"""Compile the translations with Babel, so that nobody needs gettext."""

import os
from pathlib import Path

LOCALE_DIR = Path(__file__).resolve().parent / "locale"


def compile_stale(folder: Path = LOCALE_DIR) -> None:
    for source in folder.glob("*/LC_MESSAGES/*.po"):
        compiled = source.with_suffix(".mo")
        if not compiled.exists() or compiled.stat().st_mtime < source.stat().st_mtime:
            _compile(source, compiled)


def _compile(source: Path, compiled: Path) -> None:
    from io import BytesIO

    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    content = BytesIO()
    write_mo(content, read_po(BytesIO(source.read_bytes())))
    # Another process may be starting at the same moment, and must not read half a file.
    draft = compiled.with_suffix(f".{os.getpid()}.mo")
    draft.write_bytes(content.getvalue())
    draft.replace(compiled)
