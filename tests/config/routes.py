"""Whom each route is for. `test_permissions` fails until a new route is listed here."""

from django.urls import URLResolver, get_resolver


def _walk(patterns, prefix="", gaps=()):
    for each in patterns:
        found = (*gaps, *each.pattern.regex.groupindex)
        if isinstance(each, URLResolver):
            within = f"{prefix}{each.namespace}:" if each.namespace else prefix
            yield from _walk(each.url_patterns, within, found)
        else:
            yield f"{prefix}{each.name}", found


def _of(app, names):
    return [f"{app}:{name}" for name in names.split()]


URL_MAP = list(_walk(get_resolver().url_patterns))
GAPS = dict(URL_MAP)

FOR_EVERYONE = [
    "health",
    "asset",
    *_of("play", "join rules"),
    *_of("classrooms", "sign-in sign-out"),
]
FOR_WHOEVER_HAS_THE_LINK = [
    *_of("play", "names card projector"),
    *_of("classrooms", "welcome new-password"),
]
FOR_ANY_PUPIL = _of("play", "tablet act leave")
FOR_THAT_PUPIL = ["play:picture"]
FOR_ANY_TEACHER = [
    *_of("boards", "list new import print-shipped find-questions"),
    *_of("classrooms", "account language password list new"),
    *_of("dashboard", "home help try new-session estimate"),
    *_of("questions", "list ticked add preview change-picture sets squares choose"),
    *_of("questions", "restore-printed import import-finish blank-sheet export"),
    "reports:home",
]
FOR_OTHER_TEACHERS = _of("questions", "shared-set copy-set")
FOR_THE_FIRST_TEACHER = ["backup", *_of("classrooms", "invite offer-reset cancel-link")]
FOR_THE_OWNER = [
    *_of("boards", "edit preview copy delete export print"),
    *_of("classrooms", "settings archive bring-back add-teacher remove-teacher"),
    *_of("dashboard", "same-again session seating front feature control table-control"),
    "practice:remark",
    *_of("questions", "edit change picture change-set import-preview"),
    *_of("reports", "class groups follow-up questions sessions class-download session"),
    *_of("reports", "session-download pupil pupil-download pupil-data question picture"),
    *_of("students", "class add erase-class sign-in-sheets print-class pupil move erase"),
    *_of("students", "print-pupil new-pictures replace-card unlock"),
]
FOR_TEACHERS = [*FOR_ANY_TEACHER, *FOR_OTHER_TEACHERS, *FOR_THE_FIRST_TEACHER, *FOR_THE_OWNER]
CLASSIFIED = [
    *FOR_EVERYONE,
    *FOR_WHOEVER_HAS_THE_LINK,
    *FOR_ANY_PUPIL,
    *FOR_THAT_PUPIL,
    *FOR_TEACHERS,
]
