#!/usr/bin/env python3
"""Django's own commands, for developers. Teachers use `carabas`."""

import os
import sys

from django.core.management import execute_from_command_line

from config.catalogues import compile_stale

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    compile_stale()
    execute_from_command_line(sys.argv)
