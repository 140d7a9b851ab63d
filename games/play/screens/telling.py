"""A table's latest events, in sentences."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from classrooms.formatting import in_language, joined
from games.boards.wording import effect_words
from games.play.live_table import LiveTable
from games.play.models import SeatKind
from games.play.screens.names import name_at
from games.rules import codec
from games.rules import events as told
from games.rules.board import Board, Effect

TURN_OPENERS = ("Threw", "Picked", "Claimed", "HatPutBack")
MOST_SENTENCES = 3


@dataclass(frozen=True)
class Story:
    picture: str
    text: str
    # Who it happened to and what it did: for the table, never for the projector.
    name: str = ""
    effect: str = ""


@dataclass(frozen=True)
class News:
    brief: str
    # For a child who cannot see the board: every sentence, and where each counter went.
    whole: str


def latest_events(live: LiveTable) -> list[told.Event]:
    """The last turn, and the turns that the same action brought, such as the computer's."""
    recent = live.table.recent
    openers = [event["version"] for event in recent if event["type"] in TURN_OPENERS]
    since = openers[-1] if openers else 0
    return [codec.event_from_json(event) for event in recent if event["version"] >= since]


def news(live: LiveTable) -> News:
    said = [(event, words) for event in latest_events(live) if (words := _sentence(live, event))]
    brief = [words for event, words in said if not isinstance(event, told.Walked | told.Jumped)]
    return News(" ".join(brief[-MOST_SENTENCES:]), " ".join(words for _event, words in said))


def story(live: LiveTable) -> Story | None:
    """The last square's story stays for a round. A child's comes before the computer's."""
    if live.board is None or (live.state and live.state.square_question):
        return None
    if live.state is None or not live.table.recent:
        return _scene_of(live.board, live.board.start)
    throws, found, version = 0, None, 0
    for entry in reversed(live.table.recent):
        if found and entry["version"] != version:
            break
        throws += entry["type"] == "Threw"
        if not found and throws > len(live.state.order):
            break
        if entry["type"] in ("SquareActed", "Finished") and (tale := _story(live, entry)):
            found, version = tale, entry["version"]
            if live.seat_at(entry["seat"]).kind != SeatKind.COMPUTER:
                break
    return found


def counting_through(live: LiveTable, seats: set[int | None]) -> str:
    """After a slip by one of these seats, the squares to count, one by one."""
    for event in latest_events(live):
        if isinstance(event, told.Counted) and not event.right and event.seat in seats:
            squares = range(event.start + 1, event.start + event.steps + 1)
            return _("Let's count on from %(start)s: %(squares)s.") % {
                "start": event.start,
                "squares": ", ".join(map(str, squares)),
            }
    return ""


def _story(live: LiveTable, entry: dict[str, object]) -> Story | None:
    event = codec.event_from_json(entry)
    if live.board and isinstance(event, told.Finished):
        return _scene_of(live.board, live.board.squares)
    if live.board is None or not isinstance(event, told.SquareActed):
        return None
    square = live.board.special[event.square]
    effect = effect_words(event.effect) if event.effect != Effect() else ""
    text = in_language(square.story)
    return Story(square.picture or "puss", text, name_at(live, event.seat), effect)


def _scene_of(board: Board, number: int) -> Story | None:
    """The first and the last square tell a story, though they do nothing."""
    square = board.special.get(number)
    text = in_language(square.story) if square else ""
    return Story(square.picture or "puss", text) if square and text else None


def _sentence(live: LiveTable, event: told.Event) -> str:
    if isinstance(event, told.OrderSet):
        names = joined(name_at(live, seat) for seat in event.order)
        return _("The order is %(names)s.") % {"names": names}
    if isinstance(event, told.LastRound):
        return _("This is the last round.")
    if isinstance(event, told.GameOver):
        return ""
    words = _pattern(event)
    if not words:
        return ""
    values = {**vars(event), "name": name_at(live, event.seat)}
    if isinstance(event, told.Threw):
        values["dice"] = " + ".join(map(str, event.dice))
    if isinstance(event, told.Claimed | told.HatPutBack):
        values["hat"] = event.spot + 1
    return words % values


def _pattern(event: told.Event) -> str:
    match event:
        case told.Threw():
            return _("%(name)s throws %(dice)s.")
        case told.Walked() | told.Jumped():
            return _("%(name)s moves to square %(end)s.")
        case told.Overshot():
            return _("%(name)s needs exactly %(needed)s to finish.")
        case told.ThrowsAgain():
            return _("%(name)s throws again.")
        case told.MissedTurn(in_well=True):
            return _("%(name)s is in the well.")
        case told.MissedTurn() | told.Skipped():
            return _("%(name)s misses a turn.")
        case told.Freed():
            return _("%(name)s is out of the well!")
        case told.BootSpent():
            return _("%(name)s uses a boot.")
        case told.Finished():
            return _("%(name)s reaches the finish!")
        case told.Joined():
            return _("%(name)s joins the game.")
        case told.Picked():
            return _("%(name)s picks a pixie.")
        case told.Claimed(right=True):
            return _("%(name)s tries hat %(hat)s. It fits!")
        case told.Claimed():
            return _("%(name)s tries hat %(hat)s. It does not fit.")
        case told.HatPutBack():
            return _("%(name)s puts hat %(hat)s back.")
    return ""
