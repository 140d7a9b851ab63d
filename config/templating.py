"""The Jinja environment: what every template may call."""

from functools import lru_cache
from typing import Any

from django.contrib.messages import get_messages
from django.urls import reverse
from django.utils import translation
from jinja2 import Environment, StrictUndefined

from classrooms import formatting
from config.assets import static


def url(name: str, *args: Any, **query: Any) -> str:
    return reverse(name, args=args, query=query) if query else _path(name, *args)


@lru_cache(maxsize=4096)
def _path(name: str, *args: Any) -> str:
    return reverse(name, args=args)


def environment(**options: Any) -> Environment:
    options["undefined"] = StrictUndefined
    jinja = Environment(
        extensions=["jinja2.ext.i18n"], trim_blocks=True, lstrip_blocks=True, **options
    )
    jinja.policies["ext.i18n.trimmed"] = True
    jinja.install_gettext_translations(translation, newstyle=True)  # type: ignore[attr-defined]
    jinja.globals.update(
        url=url, static=static, language=formatting.language, get_messages=get_messages
    )
    jinja.filters.update(
        number=formatting.number,
        percent=formatting.percent,
        day=formatting.day,
        day_and_time=formatting.day_and_time,
        joined=formatting.joined,
        in_language=formatting.in_language,
    )
    return jinja
