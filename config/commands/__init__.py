"""The `carabas` command. Each subcommand is a module here with a `run` function."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from config import catalogues, data_folder
from config.commands.output import Refusal
from config.commands.parser import build_parser


def main(argv: Sequence[str] | None = None) -> int:
    try:
        arguments = build_parser().parse_args(argv)
        _set_up_django(arguments)
        import_module(f"config.commands.{arguments.command}").run(arguments)
    except Refusal as refusal:
        print(f"carabas: {refusal}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _set_up_django(arguments: argparse.Namespace) -> None:
    import django
    from django.core.exceptions import ImproperlyConfigured

    if "data" in arguments:
        _choose_data_folder(arguments)
    if "host" in arguments:
        os.environ["CARABAS_LISTEN_HOST"] = arguments.host
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    if os.access(catalogues.LOCALE_DIR, os.W_OK):
        catalogues.compile_stale()
    try:
        django.setup()
    except ImproperlyConfigured as error:
        raise Refusal(str(error)) from error


def _choose_data_folder(arguments: argparse.Namespace) -> None:
    folder = arguments.data or data_folder.default_folder(demo=arguments.command == "demo")
    arguments.data = folder = folder.expanduser().resolve()
    os.environ["CARABAS_DATA"] = str(folder)
    if arguments.command in ("serve", "demo", "restore"):
        try:
            data_folder.prepare(folder)
        except OSError as error:
            raise Refusal(
                f"cannot write in {folder} ({error.strerror}). Choose another folder with --data."
            ) from error
    elif not (os.environ.get("DATABASE_URL") or (folder / data_folder.DATABASE_NAME).is_file()):
        raise Refusal(f"there is no Carabas data in {folder}. Name its folder with --data.")
