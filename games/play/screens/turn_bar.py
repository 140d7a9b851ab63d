"""The bar that says whose turn it is, and holds the one thing to do about it."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from classrooms.formatting import joined
from games.play import questions, waiting
from games.play.live_table import LiveTable
from games.play.models import Arrangement, Player
from games.play.screens.names import name_at, player_name, thrower_name
from games.rules import practice
from games.rules.engine import State
from games.rules.state import Phase

MY_TURN = {
    Phase.OPENING: (gettext_noop("Throw a six to go next"), "throw"),
    Phase.THROW: (gettext_noop("Your turn!"), "throw"),
    Phase.BOOT: (gettext_noop("Use a boot?"), "boot"),
    Phase.COUNT: (gettext_noop("Where will you land?"), "count"),
    Phase.PICK: (gettext_noop("Pick a pixie for your team"), "pick"),
    Phase.FEEL: (gettext_noop("Your turn! Choose a hat"), "feel"),
    Phase.CLAIM: (gettext_noop("Rub the hat. Whose is it?"), "claim"),
}


class Turn(NamedTuple):
    heading: str
    mine: bool = False
    # The action that this tablet may take now, as in `turns.HANDLERS`.
    action: str = ""
    missing: str = ""


def turn_for(live: LiveTable, mine: list[Player]) -> Turn:
    state = live.state
    if state is None:
        return Turn(_("Get ready to play!"))
    if state.over:
        teacher_starts = live.session.arrangement == Arrangement.TEAMS
        again = not (teacher_starts or live.session.finishing)
        return Turn(winners(live, state), action="start" if again else "")
    seat = live.seat_at(state.current)
    if practice.holding_up(state):
        if any(player in mine for player in waiting.awaited(live)):
            return Turn(_to(live, state, _("Answer the question")), mine=True)
    elif live.thrower(seat) in mine:
        return _my_turn(live, state, mine)
    if missing := waiting.dropped_out(live):
        names = joined(player_name(live, player) for player in missing)
        return Turn(_("Waiting for %(names)s") % {"names": names}, action="go-on", missing=names)
    return Turn(whose_turn(live, state))


def whose_turn(live: LiveTable, state: State) -> str:
    name, thrower = name_at(live, state.current), thrower_name(live, state.current)
    if thrower != name and not practice.holding_up(state):
        return _("%(team)s: it is %(name)s's turn") % {"team": name, "name": thrower}
    return _("It is %(name)s's turn") % {"name": name}


def winners(live: LiveTable, state: State) -> str:
    names = [name_at(live, seat) for seat, place in enumerate(state.places) if place == 1]
    if len(names) == 1:
        return _("%(name)s wins!") % {"name": names[0]}
    return _("%(names)s share first place!") % {"names": joined(names)} if names else _("The end")


def counter_of_the_moment(live: LiveTable) -> str:
    """The one to play, or the outright winner's."""
    state = live.state
    if state is None or (state.over and state.places.count(1) != 1):
        return ""
    return live.seat_at(state.places.index(1) if state.over else state.current).counter


def _my_turn(live: LiveTable, state: State, mine: list[Player]) -> Turn:
    if len(mine) > 1 and (trying := [p for p in mine if questions.open_attempt(p)]):
        # On a shared tablet a second try comes before the next child's turn.
        return Turn(_("%(name)s has one more try") % {"name": player_name(live, trying[0])})
    words, action = MY_TURN[state.phase]
    return Turn(_to(live, state, _(words)), mine=True, action=action)


def _to(live: LiveTable, state: State, words: str) -> str:
    """A screen that several children share says whom it means."""
    if not live.session.shares_tablets:
        return words
    name, thrower = name_at(live, state.current), thrower_name(live, state.current)
    whole_seat = thrower == name or practice.holding_up(state)
    return f"{name}: {words}" if whole_seat else f"{thrower} ({name}): {words}"
