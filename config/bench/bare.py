"""The same number of screens, at the same pace, on the `floor` app."""

import json
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

from config import data_folder
from config.bench import load, seating, servers
from config.bench.browser import Browser
from config.bench.screens import Screen, Tablet, version_in
from config.bench.tally import Accepted
from config.commands.serve import SERVER_OPTIONS


class Pupil(Tablet):
    async def act(self) -> Accepted:
        reply = await self.post(f"/play/{self.table}/", {"answer": "42"})
        return Accepted(self.table, version_in(reply.text))


def measure(pupils: int, seconds: int, *, burst: bool) -> dict[str, Any]:
    floor = [*servers.python("config.bench.tether"), "config.bench.floor"]
    with (
        servers.temporary_folder() as folder,
        servers.serving([*floor, json.dumps(SERVER_OPTIONS)], folder) as server,
    ):
        tablets, onlookers = [], []
        for tables in seating.classes(pupils):
            tablets += [
                Pupil(Browser(server.port), "/play/", f"/ws/{table}/", table)
                for table, size in tables
                for _ in range(size)
            ]
            every_table = "-".join(str(table) for table, _ in tables)
            for _onlooker in ("teacher", "projector"):
                onlookers.append(Screen(Browser(server.port), "/", f"/ws/{every_table}/"))
        school = load.School(tablets, onlookers, partial(_unstored, folder))
        return load.measure(server, school, seconds, burst=burst)


def _unstored(folder: Path, accepted: Sequence[Accepted]) -> set[Accepted]:
    with closing(sqlite3.connect(folder / data_folder.DATABASE_NAME)) as database:
        rows = set(database.execute('SELECT "table", id FROM floor_line'))
    return {action for action in accepted if (action.table, action.version) not in rows}
