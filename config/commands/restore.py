"""`carabas restore`: replace everything from a backup."""

import argparse

from config.backups.refusals import refusing
from config.backups.restoring import restore
from config.commands.output import say


def run(arguments: argparse.Namespace) -> None:
    path = arguments.file.expanduser()
    with refusing(f"restore {path}"):
        kept = restore(path)
    say(f"Restored {path}.")
    if kept:
        say(f"What it replaced is kept in {kept}.")
