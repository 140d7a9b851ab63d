"""The rules know that a seat has a question. This turns it into an attempt for each member."""

from games.play import chance
from games.play.live_table import LiveTable
from games.play.models import Mode, Player, Seat, SeatKind
from games.practice import answering, asking
from games.practice.models import Attempt, Purpose
from games.rules import practice, race
from games.rules.engine import State
from games.rules.state import Occasion, OpenQuestion, Result


def language_of(live: LiveTable, player: Player) -> str:
    return (player.student and player.student.language) or live.session.language


def held_by(player: Player, question: OpenQuestion) -> Attempt | None:
    return player.square_question if question.occasion is Occasion.SQUARE else player.question


def open_attempt(player: Player) -> Attempt | None:
    """The question on a pupil's screen. A square's comes before any other."""
    held = (player.square_question, player.question)
    return next((attempt for attempt in held if attempt and attempt.is_open), None)


def try_of(attempt: Attempt) -> int:
    return 2 if attempt.first_answer else 1


def hand_out(live: LiveTable, state: State, seat: Seat, question: OpenQuestion) -> None:
    assert seat.index is not None
    is_team = seat.kind == SeatKind.TEAM
    topic = asking.team_topic(live.lesson, chance.rng) if is_team else None
    at_stake = race.at_stake(state, seat.index, question)
    slot = "square_question" if question.occasion is Occasion.SQUARE else "question"
    for player in live.members(seat):
        if earlier := held_by(player, question):
            answering.close(earlier)
        asked = not is_team or (player.tablet_id and not player.away)
        attempt = _ask(live, player, question, topic, at_stake) if asked else None
        live.update(player, **{slot: attempt})


def _ask(
    live: LiveTable, player: Player, question: OpenQuestion, topic: str | None, at_stake: bool
) -> Attempt:
    language = language_of(live, player)
    if question.square is None:
        purpose = Purpose(question.occasion.value)
        return asking.ask(
            live.lesson,
            player.student_id,
            purpose,
            language,
            chance.rng,
            at_stake=at_stake,
            topic=topic,
        )
    ask = live.board and live.board.special[question.square].ask
    assert ask
    return asking.ask_square(
        live.lesson,
        player.student_id,
        language,
        chance.rng,
        board=live.session.game,
        square=question.square,
        ask=ask,
        printed=live.session.mode == Mode.PRINTED,
        at_stake=at_stake,
        topic=topic,
    )


def withdraw(live: LiveTable, seat: Seat, question: OpenQuestion, result: Result) -> None:
    """Close the attempts behind a closed question, but for a square's second try."""
    for player in live.members(seat):
        attempt = held_by(player, question)
        trying_again = attempt and attempt.first_answer and question.occasion is Occasion.SQUARE
        if attempt and (result is Result.UNANSWERED or not trying_again):
            answering.close(attempt)


def close_all(player: Player) -> None:
    for attempt in (player.question, player.square_question):
        if attempt:
            answering.close(attempt)


def result_of(attempt: Attempt, question: OpenQuestion) -> Result | None:
    """None while undecided. On a square the first try decides."""
    if attempt.is_open and attempt.first_answer and question.occasion is Occasion.SQUARE:
        return Result.NOT_RIGHT
    return attempt.result


def still_working(live: LiveTable, seat: Seat, question: OpenQuestion) -> list[Player]:
    """A team does not wait for a member who has gone."""
    members = live.present(seat) if seat.kind == SeatKind.TEAM else live.members(seat)
    return [
        player
        for player in members
        if (attempt := held_by(player, question)) and result_of(attempt, question) is None
    ]


def seat_result(live: LiveTable, seat: Seat, question: OpenQuestion) -> Result:
    """The verdict on those who have answered so far."""
    attempts = filter(None, (held_by(player, question) for player in live.members(seat)))
    results = filter(None, (result_of(attempt, question) for attempt in attempts))
    return practice.team_result(results)
