"""Who is signed in, for code that has a cookie but no request."""

from importlib import import_module
from typing import TYPE_CHECKING

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest

# The bench's bare app imports this, and has no users.
if TYPE_CHECKING:
    from django.contrib.auth.models import AbstractBaseUser, AnonymousUser


def user_of(session_key: str | None) -> "AbstractBaseUser | AnonymousUser":
    request = HttpRequest()
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(session_key)
    return auth.get_user(request)
