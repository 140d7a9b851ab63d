"""`python -m tests.pictures` makes docs/pictures anew, from the demo's class."""

import os

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
django.setup()

from tests.pictures.taking import take_all  # noqa: E402

take_all()
