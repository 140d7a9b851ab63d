"""A class's last session, as the choices that would set it up again."""

from collections import Counter
from typing import Any

from classrooms.models import Classroom
from games.play import catalogue
from games.play.models import GameSession, SeatKind


def last_session(classroom: Classroom) -> GameSession | None:
    return classroom.sessions.defer("board").order_by("-pk").first()


def places_in(session: GameSession | None) -> dict[int, int]:
    """By pupil's id, a number that those who sat together share."""
    if session is None:
        return {}
    seated = session.players.filter(student__isnull=False, seat__isnull=False)
    return dict(seated.values_list("student_id", "seat_id" if session.in_teams else "seat__table"))


def choices_of(session: GameSession, games: list[catalogue.Game]) -> dict[str, Any]:
    same = (game.key for game in games if (game.kind, game.title) == (session.game, session.title))
    sizes = Counter(places_in(session).values()).values()
    teams = session.tables.filter(seats__kind=SeatKind.TEAM).count()
    return {
        "game": next(same, session.game),
        "mode": session.mode,
        "arrangement": session.arrangement,
        "table_size": max(2, *sizes) if sizes and not session.in_teams else catalogue.USUAL_TABLE,
        "teams": teams or catalogue.USUAL_TABLE,
        "count_moves": session.count_moves,
        "easy_hats": session.easy_hats,
        "topics": session.topics,
        "seating": "last",
    }
