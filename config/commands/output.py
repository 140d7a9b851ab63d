import json
import sys
from typing import Any


class Refusal(Exception):
    """A command will not go on. The message names the cause."""


def emit(result: dict[str, Any], text: str, *, as_json: bool) -> None:
    say(json.dumps(result) if as_json else text)


def say(text: str) -> None:
    """Print, also on a terminal whose code page lacks some letters."""
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "replace").decode(encoding), flush=True)
