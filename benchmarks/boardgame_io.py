"""The same race on boardgame.io, under the load generator and measures of `carabas bench`.

npm install --prefix benchmarks/boardgame-io
python -m benchmarks.boardgame_io [--pupils 30] [--seconds 30] [--burst]
"""

import argparse
import asyncio
import json
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from config.bench import load, seating, servers
from config.bench.browser import PATIENCE_SECONDS, Browser
from config.bench.figures import side_by_side
from config.bench.screens import Tablet
from config.bench.tally import Accepted
from games.rules.board_file import board_to_json, shipped_board

SERVER = Path(__file__).parent / "boardgame-io" / "server.js"
ACCURACY = 0.75
# Socket.IO's framing, in the game's namespace.
PING, PONG, CONNECT, EVENT = "2", "3", "40/race,", "42/race,"


class Client(Tablet):
    """A pupil, or without a seat an onlooker. One socket follows one table."""

    def __init__(self, port: int, table: int, size: int, seat: int | None) -> None:
        super().__init__(Browser(port), "", "/socket.io/?EIO=4&transport=websocket", table)
        self.size, self.player = size, None if seat is None else str(seat)
        self.rng = Random(f"{table}-{seat}")
        self.game: dict[str, Any] = {}
        self.my_move: asyncio.Future[int] | None = None
        self.pinged = asyncio.Event()

    async def open(self) -> None:
        self.socket = await self.browser.open_socket(self.socket_path)
        await self.socket.recv()
        await self.socket.send(CONNECT)
        await self.socket.recv()
        await self._emit("sync", str(self.table), self.player, None, self.size)
        while not self.game:
            self.show(str(await self.socket.recv()))

    def show(self, html: str) -> None:
        if html == PING:
            self.pinged.set()
        elif html.startswith(EVENT) and not (self.game and self.player is None):
            match json.loads(html.removeprefix(EVENT)):
                case ["sync", _, {"state": state}]:
                    self._take(state)
                case ["update", _, state, [entry, *_]]:
                    self._take(state)
                    mine = entry["action"]["payload"]["playerID"] == self.player
                    if mine and self.my_move and not self.my_move.done():
                        self.my_move.set_result(state["_stateID"])

    async def keep_in_touch(self, delay: float) -> None:
        while await self.pinged.wait():
            self.pinged.clear()
            await self.socket.send(PONG)

    @property
    def has_question(self) -> bool:
        return "prompt" in self._seat

    async def act(self) -> Accepted:
        move, *arguments = self._choose()
        payload = {"type": move, "args": arguments, "playerID": self.player}
        self.my_move = asyncio.get_running_loop().create_future()
        action = {"type": "MAKE_MOVE", "payload": payload}
        await self._emit("update", action, self.sightings.latest, str(self.table), self.player)
        return Accepted(self.table, await asyncio.wait_for(self.my_move, PATIENCE_SECONDS))

    @property
    def _seat(self) -> dict[str, Any]:
        return dict(self.game["seats"][int(self.player or 0)])

    def _choose(self) -> list[Any]:
        if self.has_question:
            a, b = map(int, self._seat["prompt"].split("×"))
            return ["answer", str(a * b + (self.rng.random() > ACCURACY))]
        if str(self.game["current"]) == self.player:
            boot = ["boot", self.rng.choice((-1, 0, 1))]
            return boot if self.game["phase"] == "boot" else ["throw"]
        return ["dismiss" if self._seat["feedback"] else "more"]

    def _take(self, state: dict[str, Any]) -> None:
        self.sightings.note(state["_stateID"], time.perf_counter())
        self.game = state["G"]

    async def _emit(self, *event: Any) -> None:
        await self.socket.send(EVENT + json.dumps(event))


def unstored(folder: Path, accepted: Sequence[Accepted]) -> set[Accepted]:
    versions = {}
    for file in (folder / "games").iterdir():
        with suppress(ValueError):
            item = json.loads(file.read_text(encoding="utf-8"))
            if item["key"].isdecimal():
                versions[int(item["key"])] = item["value"]["_stateID"]
    return {action for action in accepted if action.version > versions.get(action.table, -1)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=30)
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--burst", action="store_true")
    arguments = parser.parse_args()
    tables = [table for tables in seating.classes(arguments.pupils) for table in tables]
    with servers.temporary_folder() as folder:
        board = board_to_json(shipped_board("puss-in-boots"))
        (folder / "board.json").write_text(json.dumps(board), encoding="utf-8")
        with servers.serving(["node", str(SERVER), str(folder)], folder) as server:
            pupils = [Client(server.port, n, size, i) for n, size in tables for i in range(size)]
            onlookers = [Client(server.port, n, size, None) for n, size in tables * 2]
            school = load.School(pupils, onlookers, partial(unstored, folder))
            figures = load.measure(server, school, arguments.seconds, burst=arguments.burst)
    print(side_by_side({"boardgame.io": figures}))


if __name__ == "__main__":
    main()
