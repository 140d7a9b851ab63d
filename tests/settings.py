"""The product's settings, on a throw-away data folder."""

import atexit
import os
import shutil
import tempfile

os.environ["CARABAS_DATA"] = tempfile.mkdtemp(prefix="carabas-tests-")
os.environ["CARABAS_TIME_ZONE"] = "Europe/Warsaw"
atexit.register(shutil.rmtree, os.environ["CARABAS_DATA"], ignore_errors=True)

from config.catalogues import compile_stale
from config.settings import *  # noqa: F403
from config.settings import DATA_DIR, DATABASES

compile_stale()
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, because races between threads do not show in a shared in-memory database.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
