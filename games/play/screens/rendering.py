"""Rendering a partial with no request, as a push must."""

from typing import Any

from django.template import engines
from markupsafe import Markup


def partial(name: str, /, **context: Any) -> Markup:
    jinja: Any = engines["jinja2"]
    return Markup(jinja.env.get_template(f"play/{name}.html").render(context))


def versioned(source: str, version: int, regions: str, page: str = "") -> str:
    """What a screen receives. It drops an older version, and loads itself anew for another page."""
    wrapper = Markup('<div data-source="{}" data-version="{}" data-page="{}">{}</div>')
    return str(wrapper.format(source, version, page, regions))
