"""`carabas bench`: load a server of its own, and then a bare one in the same way."""

import argparse
import signal
from typing import Any

from websockets.exceptions import WebSocketException

from config.bench import bare, practice
from config.bench.screens import Busy
from config.bench.servers import ServerFailed
from config.commands.output import Refusal, emit

LABELS = {
    "p50_ms": "Until the table has it, median (ms)",
    "p95_ms": "Until the table has it, p95 (ms)",
    "actions": "Actions accepted",
    "lost": "Actions lost",
    "busy": "Actions turned away as busy",
    "cpu_ms_per_action": "Server's CPU for each action (ms)",
    "rss_mb": "Most memory (MB)",
    "threads": "Most threads",
    "exports": "Reports downloaded",
}


def run(arguments: argparse.Namespace) -> None:
    # So that being told to stop still ends the server and removes its folder.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    pupils, seconds, burst = arguments.pupils, arguments.seconds, arguments.burst
    try:
        ours = practice.measure(pupils, seconds, burst=burst, export=arguments.export)
        floor = bare.measure(pupils, seconds, burst=burst)
    except (ServerFailed, WebSocketException) as error:
        raise Refusal(f"the bench's server failed: {error}") from error
    except Busy as error:
        raise Refusal(f"the server was too busy to let {pupils} pupils in. Try fewer.") from error
    text = f"{pupils} pupils for {seconds} s\n\n{side_by_side(Carabas=ours, floor=floor)}"
    emit({**ours, "floor": floor}, text, as_json=arguments.json)


def side_by_side(**columns: dict[str, Any]) -> str:
    rows = [("", list(columns))] + [
        (label, [figures.get(key) for figures in columns.values()])
        for key, label in LABELS.items()
        if any(key in figures for figures in columns.values())
    ]
    return "\n".join(
        f"{label:36}" + "".join(f"{'-' if cell is None else cell:>14}" for cell in cells)
        for label, cells in rows
    )
