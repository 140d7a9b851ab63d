"""What each of `carabas serve`'s processes serves."""

from typing import Any

from django.urls import get_resolver

from config import apart, asgi, process


def application() -> Any:
    # Imports every view, so that the first pupil does not wait for that.
    get_resolver().check()
    process.tune_for_serving()
    return asgi.make_application(downloads=apart.in_own_process)
