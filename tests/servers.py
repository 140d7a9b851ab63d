"""Throw-away servers on loopback: PostgreSQL, Redis, and Carabas as its own process."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import psutil
import pytest

HOST = "127.0.0.1"
PATIENCE_SECONDS = 90
PROJECT = Path(__file__).parent.parent
CARABAS = [sys.executable, "-m", "config.commands"]


def free_port():
    with socket.create_server((HOST, 0)) as probe:
        return probe.getsockname()[1]


class Server:
    """A process that can be stopped and started again on the same port."""

    stop_signal = signal.SIGTERM

    def __init__(self, url, command, is_ready, log, **options):
        self.url, self.process = url, None
        self._command, self._is_ready, self._log, self._options = command, is_ready, log, options

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    def start(self):
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(self._command, stdout=log, stderr=log, **self._options)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self._is_ready():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                pytest.fail(f"{self._command} did not start:\n{self.output}")
            time.sleep(0.05)

    def stop(self):
        self.process.send_signal(self.stop_signal)
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(10)
        self.kill()

    def kill(self):
        """As a power cut would: the process and its workers, with no warning."""
        if self.process.poll() is None:
            workers = psutil.Process(self.process.pid).children(recursive=True)
            self.process.kill()
            for worker in workers:
                with suppress(psutil.NoSuchProcess):
                    worker.kill()
        self.process.wait()


class PostgreSQL(Server):
    # On SIGTERM it would wait for its clients to leave.
    stop_signal = signal.SIGINT

    def new_database(self):
        """The URL of an empty database."""
        import psycopg

        name = f"school_{uuid.uuid4().hex}"
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{self.url.rpartition('/')[0]}/{name}"


@contextmanager
def postgresql():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    programs = Path(program("initdb", "postgresql", *debian)).resolve().parent
    port = str(free_port())
    with tempfile.TemporaryDirectory(prefix="carabas-postgresql-") as folder:
        options = {"cwd": folder}
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            # PostgreSQL will not run as root.
            shutil.chown(folder, "postgres", "postgres")
            options |= {"user": "postgres", "group": "postgres", "extra_groups": []}
        initdb = [programs / "initdb", "-Ddata", "-Ucarabas", "-Atrust", "-EUTF8", "--no-locale"]
        subprocess.run([*initdb, "--no-sync"], check=True, capture_output=True, **options)
        ping = [programs / "pg_isready", "-q", "-h", HOST, "-p", port, "-Ucarabas", "-dpostgres"]
        with PostgreSQL(
            f"postgresql://carabas@{HOST}:{port}/postgres",
            [programs / "postgres", "-Ddata", "-h", HOST, "-p", port, "-k", "", "-F"],
            lambda: subprocess.run(ping, check=False).returncode == 0,
            Path(folder) / "log",
            **options,
        ) as server:
            yield server


@contextmanager
def redis():
    server_program = program("redis-server", "redis-server")
    port = free_port()

    def is_ready():
        with suppress(OSError), socket.create_connection((HOST, port), timeout=5) as probe:
            probe.sendall(b"PING\r\n")
            return probe.recv(5) == b"+PONG"
        return False

    command = [server_program, "--bind", HOST, "--port", str(port), "--save", ""]
    url = f"redis://{HOST}:{port}"
    with (
        tempfile.TemporaryDirectory(prefix="carabas-redis-") as folder,
        Server(url, command, is_ready, Path(folder) / "log", cwd=folder) as server,
    ):
        yield server


@contextmanager
def serving(data, *flags, command="serve", **variables):
    """`carabas serve` on that data folder, with those environment variables."""
    port = free_port()
    url = f"http://{HOST}:{port}"
    arguments = [*CARABAS, command, "--host", HOST, "--port", str(port), "--data", data, *flags]
    with (
        tempfile.TemporaryDirectory(prefix="carabas-log-") as folder,
        httpx.Client(trust_env=False) as client,
    ):

        def is_ready():
            with suppress(httpx.TransportError):
                return client.get(f"{url}/healthz").status_code == 200
            return False

        options = {"cwd": PROJECT, "env": environment(**variables)}
        with Server(url, arguments, is_ready, Path(folder) / "log", **options) as server:
            yield server


def carabas(*arguments, **variables):
    """Run a command to its end."""
    return subprocess.run(
        [*CARABAS, *map(str, arguments)],
        cwd=PROJECT,
        env=environment(**variables),
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE_SECONDS,
        check=False,
    )


def environment(**variables):
    """This process's variables, but for those that choose the tests' own servers."""
    ours = ("DATABASE_URL", "REDIS_URL", "CARABAS_URL", "DJANGO_SETTINGS_MODULE")
    inherited = {name: value for name, value in os.environ.items() if name not in ours}
    return inherited | {"PYTHONIOENCODING": "utf-8"} | variables


def program(name, package, *folders):
    path = os.pathsep.join([os.environ.get("PATH", ""), *map(str, folders)])
    if (found := shutil.which(name, path=path)) is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"this test needs {name}, which is in Debian's package {package}")
    return found
