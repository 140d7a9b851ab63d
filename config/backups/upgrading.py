"""Bringing the data up to this release, with a way back."""

from pathlib import Path

from django.core.management import call_command

from config.backups import schema
from config.backups.saving import keep_backup


def upgrade() -> Path | None:
    """Returns the backup that was made first. New or up-to-date data needs none."""
    applied = schema.applied_migrations()
    if not schema.needs_migrating():
        return None
    kept = keep_backup("before-upgrade") if applied else None
    call_command("migrate", verbosity=0)
    return kept
