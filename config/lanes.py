"""Django on a few fixed threads, with a lane for play so that an export never holds up a throw."""

from typing import Any

from a2wsgi import WSGIMiddleware

MAX_PLAY_BYTES = 64 * 1024
MAX_UPLOAD_BYTES = 32 * 1024 * 1024
MAX_WAITING = 500


class Lane:
    def __init__(self, site: Any, *, threads: int, max_bytes: int) -> None:
        self.site: Any = WSGIMiddleware(site, workers=threads)
        self.max_bytes = max_bytes
        self.waiting = 0

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        declared = dict(scope["headers"]).get(b"content-length", b"0")
        if int(declared) > self.max_bytes:
            return await self._too_large(send)
        # Read here, or one tablet on weak Wi-Fi would hold a thread.
        body = bytearray()
        while True:
            message = await receive()
            if message["type"] == "http.disconnect":
                return None
            body += message.get("body", b"")
            if len(body) > self.max_bytes:
                return await self._too_large(send)
            if not message.get("more_body"):
                break
        if self.waiting >= MAX_WAITING:
            return await _refuse(send, 503, "Carabas is busy. Try again in a moment.")

        async def whole_body() -> dict[str, Any]:
            return {"type": "http.request", "body": bytes(body)}

        self.waiting += 1
        try:
            await self.site(scope, whole_body, send)
        finally:
            self.waiting -= 1
        return None

    async def _too_large(self, send: Any) -> None:
        await _refuse(send, 413, f"That is too large: the limit is {self.max_bytes // 1024} KB.")


async def _refuse(send: Any, status: int, reason: str) -> None:
    headers = [(b"content-type", b"text/plain; charset=utf-8")]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": reason.encode()})


class Lanes:
    def __init__(self, site: Any) -> None:
        self.play = Lane(site, threads=1, max_bytes=MAX_PLAY_BYTES)
        self.pages = Lane(site, threads=4, max_bytes=MAX_UPLOAD_BYTES)

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        lane = self.play if scope["path"].startswith("/play/") else self.pages
        await lane(scope, receive, send)
