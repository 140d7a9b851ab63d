"""Names and phrases that pages, sheets and PDFs share, so that they say the same."""

from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms.formatting import day, day_and_time, in_language, language
from games.play.models import GameSession
from games.questions import bank, shipped
from games.reports.selection import Selection


def session_name(session: GameSession) -> str:
    return f"{day_and_time(session.started_at)} · {in_language(session.title)}"


def misconception(mistake: str, stored_name: str) -> tuple[str, str]:
    """Its name and the advice on teaching it. A teacher's own has only the name she gave it."""
    try:
        known = shipped.misconception(mistake, language())
    except KeyError:
        return stored_name, ""
    return known.name, known.advice


def printed_scope(selection: Selection) -> str:
    """What a printed report covers, and when it was made."""
    parts = []
    if selection.session:
        parts.append(session_name(selection.session))
    if selection.first_day:
        parts.append(_("From %(day)s") % {"day": day(selection.first_day)})
    if selection.last_day:
        parts.append(_("Up to %(day)s") % {"day": day(selection.last_day)})
    if selection.topic:
        parts.append(bank.topic_names([selection.topic])[selection.topic])
    printed = _("Printed on %(day)s") % {"day": day(timezone.now())}
    return " · ".join([*(parts or [_("All sessions")]), printed])
