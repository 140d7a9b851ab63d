"""`carabas serve`: migrate, say where to go, and serve."""

import argparse
import errno
import os
import socket
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

import uvicorn
from django.conf import settings
from django.db import connections
from uvicorn.supervisors import Multiprocess

from classrooms.addresses import is_loopback, network_addresses
from classrooms.invitations import first_teacher_path
from config.backups.locking import holding_data
from config.backups.refusals import refusing
from config.backups.upgrading import upgrade
from config.commands.output import Refusal, say

SERVER_OPTIONS: dict[str, Any] = {
    "http": "config.http_protocol:BoundedHttp",
    "log_level": "warning",
    "access_log": False,
    "lifespan": "off",
    "server_header": False,
    "timeout_keep_alive": 30,
    "timeout_graceful_shutdown": 3,
    "ws_max_size": 8 * 1024,
    # Compression costs memory for every socket, and pushes are small.
    "ws_per_message_deflate": False,
}


def run(arguments: argparse.Namespace) -> None:
    serve(arguments, welcome=_first_teacher_link)


def serve(arguments: argparse.Namespace, welcome: Callable[[str], list[str]]) -> None:
    """`welcome` runs once the database is ready, and gives lines to print for an address."""
    if arguments.workers > 1 and not os.environ.get("REDIS_URL"):
        raise Refusal(
            "several workers need Redis to tell each other about moves. "
            "Set REDIS_URL, or leave out --workers."
        )
    with _listen(arguments.host, arguments.port) as listener, ExitStack() as locks:
        here, tablets = _addresses(arguments.host, arguments.port)
        with refusing("open the database"):
            locks.enter_context(holding_data(alone=False))
            if kept := upgrade():
                say(f"The data was upgraded. A backup from just before is in {kept}.\n")
            lines = welcome(here)
        connections.close_all()
        say("Carabas is running. Keep this window open; Ctrl+C stops it.\n")
        say(f"  Tablets open:  {tablets or '(none can: only this computer reaches the server)'}")
        say(f"  You open:      {here}/teacher/")
        say(f"  Data folder:   {arguments.data}\n")
        for line in lines:
            say(line)
        _run_workers(listener, arguments.workers)


def _first_teacher_link(address: str) -> list[str]:
    path = first_teacher_path()
    if path is None:
        return []
    return ["Open this link to make the first teacher. It works once.\n", f"  {address}{path}\n"]


def _addresses(host: str, port: int) -> tuple[str, str]:
    """Where the teacher goes, and where tablets go."""
    if settings.PUBLIC_URL:
        return settings.PUBLIC_URL, settings.PUBLIC_URL
    if host in ("0.0.0.0", "::"):
        found = [f"http://{address}:{port}" for address in network_addresses()]
        return f"http://localhost:{port}", " or ".join(found)
    address = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    return address, "" if is_loopback(host) else address


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno in (errno.EADDRINUSE, getattr(errno, "WSAEADDRINUSE", errno.EADDRINUSE)):
            raise Refusal(
                f"port {port} is in use. Carabas may be running already; "
                f"if not, choose another, such as --port {port % 65535 + 1}."
            ) from error
        raise Refusal(f"cannot listen on {host}, port {port}: {error.strerror}") from error
    # Connections inherit this; without it a small reply can wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _run_workers(listener: socket.socket, workers: int) -> None:
    options = {**SERVER_OPTIONS, "factory": True, "workers": workers}
    config = uvicorn.Config("config.worker:application", **options)
    if workers == 1:
        uvicorn.Server(config).run(sockets=[listener])
    else:
        Multiprocess(config, sockets=[listener]).run()
