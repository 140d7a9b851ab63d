"""A cache whose size follows the load. An `lru_cache` for a school would fill for one class."""

import time
from collections.abc import Hashable
from typing import Generic, TypeVar

V = TypeVar("V")


class Recent(Generic[V]):
    """Holds two generations. What is not used for a whole generation is let go."""

    def __init__(self, seconds: float, most: int) -> None:
        self.seconds, self.most = seconds, most
        self._young: dict[Hashable, V] = {}
        self._old: dict[Hashable, V] = {}
        self._began = time.monotonic()

    def get(self, key: Hashable) -> V | None:
        value = self._young.get(key)
        if value is None and (value := self._old.pop(key, None)) is not None:
            self._young[key] = value
        return value

    def put(self, key: Hashable, value: V) -> None:
        now = time.monotonic()
        if now - self._began >= self.seconds or len(self._young) >= self.most:
            self._old, self._young, self._began = self._young, {}, now
        self._young[key] = value
