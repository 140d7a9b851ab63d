"""Sending to groups of sockets from a view's thread, without waiting for them."""

import asyncio
import logging
from collections.abc import Sequence
from typing import Any

from channels.layers import get_channel_layer

logger = logging.getLogger(__name__)

Message = tuple[str, dict[str, Any]]

_loop: asyncio.AbstractEventLoop | None = None


def use_loop(loop: asyncio.AbstractEventLoop) -> None:
    """The server's event loop, which owns the channel layer."""
    global _loop
    _loop = loop


def show(group: str, html: str) -> Message:
    return group, {"type": "show", "html": html}


def shut(group: str) -> Message:
    return group, {"type": "shut"}


def push(messages: Sequence[Message]) -> None:
    """A command has no loop and pushes nothing: screens catch up by themselves."""
    if messages and _loop and not _loop.is_closed():
        asyncio.run_coroutine_threadsafe(_send(messages), _loop)


async def _send(messages: Sequence[Message]) -> None:
    layer = get_channel_layer()
    assert layer
    try:
        for group, message in messages:
            await layer.group_send(group, message)
    except Exception as error:
        logger.warning("A push was lost, and screens will catch up: %r", error)
