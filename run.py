#!/usr/bin/env python3
"""Install Carabas into its own environment, then run it.

    python3 run.py            serve
    python3 run.py test       run the tests
    python3 run.py COMMAND    any `carabas` command

Only the standard library and old syntax, so that an old Python can say what it needs.
"""

import hashlib
import os
import subprocess
import sys

HERE = os.path.dirname(os.path.abspath(__file__))
ENVIRONMENT = os.path.join(HERE, ".venv")
PYTHON = os.path.join(
    ENVIRONMENT, *(("Scripts", "python.exe") if os.name == "nt" else ("bin", "python"))
)


def make_environment():
    # type: () -> None
    sys.stderr.write("Making an environment for Carabas in %s\n" % ENVIRONMENT)
    if not os.access(HERE, os.W_OK):
        sys.exit("Cannot write in %s. Move Carabas to a folder of your own." % HERE)
    if subprocess.call([sys.executable, "-m", "venv", "--clear", ENVIRONMENT], stdout=sys.stderr):
        sys.exit("Could not make the environment. On Debian or Ubuntu, install python3-venv.")


def environment_works():
    # type: () -> bool
    """False when it was never finished, or the Python that made it has been removed."""
    if not any(name.endswith(".installed") for name in listing(ENVIRONMENT)):
        return False
    try:
        return subprocess.call([PYTHON, "-c", ""]) == 0
    except OSError:
        return False


def listing(folder):
    # type: (str) -> list[str]
    return os.listdir(folder) if os.path.isdir(folder) else []


def install(name):
    # type: (str) -> None
    """Install one file of pins, unless these very pins are in: later starts need no network."""
    pins = os.path.join(HERE, "requirements", name + ".txt")
    stamp = os.path.join(ENVIRONMENT, name + ".installed")
    with open(pins, "rb") as file:
        digest = hashlib.sha256(file.read()).hexdigest().encode("ascii")
    if os.path.exists(stamp):
        with open(stamp, "rb") as file:
            if file.read() == digest:
                return
    sys.stderr.write("Installing what Carabas needs. This takes a minute, once.\n")
    command = [PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-r", pins]
    if subprocess.call(command, stdout=sys.stderr):
        sys.exit("The installation failed. The first start needs the internet: check it and retry.")
    with open(stamp, "wb") as file:
        file.write(digest)


def hand_over(command):
    # type: (list[str]) -> int
    if os.name != "nt":
        os.execv(PYTHON, command)
    child = subprocess.Popen(command)
    while True:
        try:
            return child.wait()
        except KeyboardInterrupt:
            continue  # The child has had the same Ctrl+C, and is closing.


def main(arguments):
    # type: (list[str]) -> int
    if tuple(sys.version_info) < (3, 11):
        sys.exit("Carabas needs Python 3.11 or newer. This is %d.%d." % sys.version_info[:2])
    if not environment_works():
        make_environment()
    install("serve")
    if arguments[:1] == ["test"]:
        install("district")
        install("test")
        os.chdir(HERE)
        return hand_over([PYTHON, "-m", "pytest"] + arguments[1:])  # noqa: RUF005
    if os.environ.get("DATABASE_URL") or os.environ.get("REDIS_URL"):
        install("district")
    if not arguments or (arguments[0].startswith("--") and arguments[0] != "--help"):
        arguments.insert(0, "serve")
    os.environ["PYTHONPATH"] = HERE
    return hand_over([PYTHON, "-P", "-m", "config.commands"] + arguments)  # noqa: RUF005


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
