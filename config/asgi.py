import asyncio
import os
from typing import Any

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
_site = get_wsgi_application()

from channels.routing import URLRouter  # noqa: E402

from config.hosts import is_our_origin  # noqa: E402
from config.lanes import Lanes  # noqa: E402
from config.limits import Limits  # noqa: E402
from games.play import pushing  # noqa: E402
from games.play.sockets import socket_patterns  # noqa: E402

_pages = Lanes(_site)
_sockets: Any = URLRouter(socket_patterns)


async def _route(scope: dict[str, Any], receive: Any, send: Any) -> None:
    pushing.use_loop(asyncio.get_running_loop())
    if scope["type"] == "http":
        await _pages(scope, receive, send)
        return
    headers = dict(scope["headers"])
    origin, host = (headers.get(name, b"").decode("latin-1") for name in (b"origin", b"host"))
    if is_our_origin(origin, host) and any(
        route.resolve(scope["path"].removeprefix("/")) for route in socket_patterns
    ):
        await _sockets(scope, receive, send)
    else:
        await send({"type": "websocket.close"})


application = Limits(_route)
