"""A teacher's changes to who sits where."""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from games.play import catalogue, seats
from games.play.changing import open_table
from games.play.live_table import LiveTable
from games.play.models import GameSession, Player, Seat, SeatKind, Table
from games.play.refusals import Refused


def teams_of(live: LiveTable) -> list[Seat]:
    return [seat for seat in live.seats if seat.kind == SeatKind.TEAM]


def places(session: GameSession, tables: list[LiveTable]) -> dict[int, int]:
    """By pupil's id: the number of their table, or of their team."""
    if session.in_teams:
        groups = {n: tables[0].members(seat) for n, seat in enumerate(teams_of(tables[0]), 1)}
    else:
        groups = {live.table.number: live.players for live in tables}
    return {
        player.student_id: number
        for number, players in groups.items()
        for player in players
        if player.student_id
    }


def reseat(session: GameSession, tables: list[LiveTable], wanted: Mapping[int, int | None]) -> None:
    """Move pupils, by id, to a table or team by number, or out. One number more is a new table."""
    now = places(session, tables)
    moving = {pupil: place for pupil, place in wanted.items() if place != now.get(pupil)}
    _check_room(session, tables, {**now, **moving})
    standing = {}
    for live in tables:
        for player in list(live.players):
            if player.student_id in moving:
                if moving[player.student_id] is None:
                    seats.release_tablet(live, player)
                seats.stand_up(live, player)
                standing[player.student_id] = player
    for pupil, place in moving.items():
        if place is not None:
            player = standing.get(pupil) or _player(session, pupil)
            if session.in_teams:
                seats.join_seat(tables[0], player, teams_of(tables[0])[place - 1])
            else:
                seats.sit_down(_table(session, tables, place), player)


def _check_room(
    session: GameSession, tables: list[LiveTable], final: Mapping[int, int | None]
) -> None:
    numbers = [place for place in final.values() if place is not None]
    last = len(teams_of(tables[0])) if session.in_teams else len(tables) + 1
    most = catalogue.most_seats(session.game)
    for number in set(numbers):
        if not 1 <= number <= last:
            raise Refused(_("There is no table %(number)s.") % {"number": number})
        if not session.in_teams and numbers.count(number) > most:
            raise Refused(
                _("Table %(number)s would have too many pupils: the most is %(most)s.")
                % {"number": number, "most": most}
            )


def _player(session: GameSession, student_id: int) -> Player:
    return Player.objects.get_or_create(session=session, student_id=student_id)[0]


def _table(session: GameSession, tables: list[LiveTable], number: int) -> LiveTable:
    if number > len(tables):
        live = open_table(Table.objects.create(session=session, number=number).pk)
        live.session = session
        tables.append(live)
    return tables[number - 1]
