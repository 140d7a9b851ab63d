"""Django on a few fixed threads, with a lane for play so that a report never holds up a throw."""

import re
from typing import Any

from a2wsgi import WSGIMiddleware

from config.refusing import BUSY, refuse

MAX_WAITING = 500
MAX_DOWNLOADS_WAITING = 20
DOWNLOAD = re.compile(r"/teacher/reports/.+/(download|sheet|data)/")


class Lane:
    def __init__(self, site: Any, *, threads: int, most_waiting: int) -> None:
        self.site: Any = WSGIMiddleware(site, workers=threads)
        self.most_waiting = most_waiting
        self.waiting = 0

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        # Read here, or one tablet on weak Wi-Fi would hold a thread. `Limits` has checked the size.
        body = bytearray()
        while True:
            message = await receive()
            if message["type"] == "http.disconnect":
                return None
            body += message.get("body", b"")
            if not message.get("more_body"):
                break
        if self.waiting >= self.most_waiting:
            return await refuse(scope, send, 503, BUSY)

        async def whole_body() -> dict[str, Any]:
            return {"type": "http.request", "body": bytes(body)}

        self.waiting += 1
        try:
            await self.site(scope, whole_body, send)
        finally:
            self.waiting -= 1
        return None


class Lanes:
    """Both arguments are WSGI applications."""

    def __init__(self, site: Any, downloads: Any = None) -> None:
        self.play = Lane(site, threads=1, most_waiting=MAX_WAITING)
        self.pages = Lane(site, threads=4, most_waiting=MAX_WAITING)
        self.downloads = Lane(downloads or site, threads=2, most_waiting=MAX_DOWNLOADS_WAITING)

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        await self._lane(scope)(scope, receive, send)

    def _lane(self, scope: dict[str, Any]) -> Lane:
        if scope["path"].startswith("/play/"):
            return self.play
        is_download = scope["method"] == "GET" and DOWNLOAD.fullmatch(scope["path"])
        return self.downloads if is_download else self.pages
