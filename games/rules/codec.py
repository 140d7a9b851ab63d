"""States, actions and events as plain JSON values, and back."""

from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from games.rules.actions import Action
from games.rules.board import Board
from games.rules.events import Event
from games.rules.hats import Hats
from games.rules.race_state import Race

Json = Mapping[str, Any]

_ACTIONS = {kind.__name__: kind for kind in get_args(Action)}
_EVENTS = {kind.__name__: kind for kind in get_args(Event)}


def to_json(value: Race | Hats | Action | Event) -> dict[str, Any]:
    """A race's board is left out: it is large and never changes."""
    return {"type": type(value).__name__, **_plain(value)}


def state_from_json(data: Json, board: Board | None = None) -> Race | Hats:
    if data["type"] == Hats.__name__:
        return Hats(**_read_fields(Hats, data))
    if board is None:
        raise ValueError("A race needs its board.")
    return Race(board=board, **_read_fields(Race, data))


def action_from_json(data: Json) -> Action:
    action: Action = _reader(_ACTIONS[data["type"]])(data)
    return action


def event_from_json(data: Json) -> Event:
    event: Event = _reader(_EVENTS[data["type"]])(data)
    return event


def _plain(value: Any) -> Any:
    if value is None or isinstance(value, int):
        return value
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    if isinstance(value, str):
        return str(value)
    return {name: _plain(item) for name, item in vars(value).items() if name != "board"}


def _read_fields(kind: type, data: Json) -> dict[str, Any]:
    return {name: read(data[name]) for name, read in _field_readers(kind) if name in data}


@cache
def _field_readers(kind: type) -> list[tuple[str, Callable[[Any], Any]]]:
    hints = get_type_hints(kind)
    return [(field.name, _reader(hints[field.name])) for field in fields(kind)]


def _reader(hint: Any) -> Callable[[Any], Any]:
    if isinstance(hint, type) and is_dataclass(hint):
        return lambda data: hint(**_read_fields(hint, data))
    if isinstance(hint, type) and issubclass(hint, Enum):
        return hint
    if get_origin(hint) is tuple:
        read_item = _reader(get_args(hint)[0])
        return lambda items: tuple(map(read_item, items))
    if isinstance(hint, UnionType):
        read = _reader(next(option for option in get_args(hint) if option is not NoneType))
        return lambda value: None if value is None else read(value)
    return lambda value: value
