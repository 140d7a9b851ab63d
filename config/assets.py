"""Static files, under a path that changes with them so that tablets may keep them for ever."""

import hashlib
import mimetypes
from functools import cache, lru_cache

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.views import serve
from django.core.exceptions import SuspiciousFileOperation
from django.http import Http404, HttpRequest
from django.http.response import HttpResponseBase
from django.views.decorators.http import require_safe

# Windows takes these from its registry, where they are often wrong.
for _ending, _type in {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}.items():
    mimetypes.add_type(_type, _ending)


@cache
def _edition() -> str:
    files = sorted(
        (path, storage.size(path), storage.get_modified_time(path).timestamp())
        for finder in finders.get_finders()
        for path, storage in finder.list([])
    )
    return hashlib.sha256(repr(files).encode()).hexdigest()[:8]


@lru_cache(maxsize=1024)
def static(path: str) -> str:
    return f"{settings.STATIC_URL}{_edition()}/{path}"


@require_safe
def asset(request: HttpRequest, edition: str, path: str) -> HttpResponseBase:
    try:
        response = serve(request, path, insecure=True)
    except (SuspiciousFileOperation, ValueError) as error:
        raise Http404 from error
    if edition == _edition():
        response["Cache-Control"] = "public, max-age=31536000, immutable"
    return response
