"""The panel where a pupil works: the lobby, a question, its feedback, or the places."""

from collections.abc import Sequence
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _
from markupsafe import Markup

from classrooms.formatting import in_language, joined, language
from games.maths import Asked, Kind
from games.play import dealing, questions, seats
from games.play.live_table import LiveTable
from games.play.models import Arrangement, Mode, Player, SeatKind
from games.play.screens.chips import Chip
from games.play.screens.names import COUNTER_NAMES, player_name
from games.play.screens.rendering import partial, remembered, speaking
from games.practice import answering
from games.practice.models import Attempt, Outcome, Purpose
from games.questions.card import card
from games.rules import practice
from games.rules.race_state import Race


def task_for(live: LiveTable, mine: list[Player], chips: Sequence[Chip], action: str) -> Markup:
    for player in mine:
        if not live.seat_of(player).counter:
            return _counter_picker(live, player, can_be_absent=len(mine) > 1)
    if live.state is None:
        return _lobby(live, chips)
    if action == "count" and isinstance(live.state, Race):
        return _landing_sum(live, live.state)
    for player in mine:
        if player.feedback:
            return _attempt(live, player, player.feedback)
    asked = [(player, attempt) for player in mine if (attempt := questions.open_attempt(player))]
    if asked:
        return _attempt(live, *min(asked, key=lambda held: held[1].pk))
    return _idle(live, mine, chips)


def _counter_picker(live: LiveTable, player: Player, *, can_be_absent: bool) -> Markup:
    free = seats.free_counters(live)
    return partial(
        "task_counter",
        player=player,
        name=player_name(live, player),
        counters=[(shape, name, shape in free) for shape, name in COUNTER_NAMES.items()],
        can_be_absent=can_be_absent,
    )


def _lobby(live: LiveTable, chips: Sequence[Chip]) -> Markup:
    computers = {seat.pk for seat in seats.computers(live)}
    ready = [chip for chip in chips if chip.ready and chip.seat_id not in computers]
    return partial(
        "task_lobby",
        teacher_starts=live.session.arrangement == Arrangement.TEAMS,
        team=live.session.in_teams,
        candidates=ready if dealing.asks_for_youngest(live) and len(ready) > 1 else [],
        missing=joined(chip.name for chip in chips if not chip.ready),
        alone=len(chips) == 1,
    )


def _landing_sum(live: LiveTable, state: Race) -> Markup:
    prompt = _("You are on %(square)s. Go %(steps)s more. Where do you land?") % {
        "square": state.counter.square,
        "steps": state.steps,
    }
    asked = Asked(Kind.NUMBER, prompt, language(), answers=("0",))
    return partial("task_count", card=card(asked), game=live.table.game_number, turn=state.turn)


def _attempt(live: LiveTable, player: Player, attempt: Attempt) -> Markup:
    """In the language that it was asked in, which on a shared tablet is that child's."""
    asked, student = attempt.question, player.student
    shared = live.session.arrangement == Arrangement.SHARED
    picture = attempt.picture if attempt.picture_id else None
    with speaking(asked.language):
        return remembered(
            "task_question",
            attempt_id=attempt.pk,
            is_open=attempt.is_open,
            tried=bool(attempt.first_answer),
            try_number=questions.try_of(attempt),
            card_of=card,
            asked=asked,
            picture_url=reverse("play:picture", args=[picture.pk]) if picture else "",
            picture_description=picture.description if picture else "",
            feedback=answering.feedback(attempt),
            right=attempt.outcome in (Outcome.RIGHT, Outcome.SECOND_TRY),
            boots=_boots(live, player, attempt),
            name=player_name(live, player),
            covered=shared and attempt.is_open and not attempt.first_answer,
            large_text=bool(student and student.large_text),
            read_aloud=bool(student and student.read_aloud),
            may_ask_for_help=live.session.mode == Mode.PRACTICE,
            **_setting(live, player, attempt),
        )


def _setting(live: LiveTable, player: Player, attempt: Attempt) -> dict[str, Any]:
    """A square's question opens with its story, unless it is about something else."""
    state, index = live.state, live.seat_of(player).index
    on_square = attempt.purpose == Purpose.SQUARE and attempt.is_open and not attempt.first_answer
    if not (on_square and isinstance(state, Race) and index is not None):
        return {"story": "", "picture": ""}
    square = state.board.special[state.positions[index]]
    story = "" if attempt.neutral_story else in_language(square.story)
    return {"story": story or _("Puss has a puzzle for you."), "picture": square.picture or "puss"}


def _boots(live: LiveTable, player: Player, attempt: Attempt) -> int:
    seat, state = live.seat_of(player), live.running
    earns = attempt.outcome == Outcome.RIGHT and attempt.purpose != Purpose.EXTRA
    if earns and isinstance(state, Race) and seat.kind == SeatKind.PUPIL and seat.index is not None:
        return state.counters[seat.index].boots
    return 0


def _idle(live: LiveTable, mine: list[Player], chips: Sequence[Chip]) -> Markup:
    state, seat = live.state, live.seat_of(mine[0])
    assert state
    in_game = seat.index is not None or len(mine) > 1
    places = sorted((chip for chip in chips if chip.place), key=lambda chip: chip.place or 0)
    solo = seat.kind == SeatKind.PUPIL and seat.index is not None
    return remembered(
        "task_idle",
        places=tuple(places) if state.over else (),
        my_place=state.places[seat.index] if seat.index is not None and len(mine) == 1 else None,
        next_game=not in_game and not state.over,
        more=solo and practice.may_ask_for_more(state, seat.index or 0),
        after=mine[0].question_id or 0,
        practice=live.session.mode == Mode.PRACTICE and not live.session.shares_tablets,
    )
