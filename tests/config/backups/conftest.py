import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.config.backups import sample_school
from tests.servers import carabas


@pytest.fixture(scope="session")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("school") / "data"
    sample_school.make(folder)
    return folder


@pytest.fixture(scope="session")
def backup(original):
    file = original.parent / "school.carabas"
    succeeds("backup", file, "--data", original)
    return file


@pytest.fixture
def data(original, tmp_path):
    """A copy of the sample school's data folder."""
    return shutil.copytree(original, tmp_path / "data")


def succeeds(*arguments, **variables):
    result = carabas(*arguments, **variables)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def refusal(*arguments, **variables):
    result = carabas(*arguments, **variables)
    assert result.returncode == 1
    assert "Traceback" not in result.stderr
    return result.stderr


def sql(folder, statement):
    with closing(sqlite3.connect(folder / "carabas.sqlite3")) as database, database:
        return database.execute(statement).fetchall()


def contents(folder):
    """Every stored value, as SQLite holds it."""
    tables = [name for (name,) in sql(folder, "SELECT name FROM sqlite_master WHERE type='table'")]
    found = {table: set(sql(folder, f"SELECT * FROM {table}")) for table in tables}
    found["sqlite_sequence"] = {row for row in found["sqlite_sequence"] if row[1]}
    return found | {"key": (folder / "secret.key").read_text(encoding="utf-8")}
