"""Marking what a pupil types, and what the pupil is shown afterwards."""

from dataclasses import dataclass

from games.maths import Asked, Mistake, Nudge, Verdict, judge, shown_answer
from games.practice import ratings, turn_sql
from games.practice.models import Attempt, Outcome

# Room for the longest matching question's pairs.
LONGEST_ANSWER = 20_000


@dataclass(frozen=True)
class Feedback:
    hint: str = ""
    worked: str = ""
    right_answer: str = ""


def answer(attempt: Attempt, typed: str, *, second_try: bool) -> Verdict:
    """Mark one try. A nudge, or a try at a settled question, changes nothing."""
    if len(typed) > LONGEST_ANSWER:
        return Verdict(nudge=Nudge.TOO_LONG)
    # PostgreSQL cannot store a NUL.
    typed = typed.replace("\0", "").strip()
    verdict = judge(attempt.question, typed)
    if verdict.nudge or not attempt.is_open:
        return verdict
    if attempt.first_answer:
        attempt.second_answer = typed
        attempt.outcome = Outcome.SECOND_TRY if verdict.correct else Outcome.WRONG
    else:
        attempt.first_answer = typed
        if verdict.correct:
            attempt.outcome = Outcome.RIGHT
        elif not second_try:
            attempt.outcome = Outcome.WRONG
        ratings.count_first_try(attempt, right=verdict.correct)
    if not attempt.mistake:
        attempt.mistake, attempt.mistake_name = naming(verdict.mistake)
    turn_sql.save_marks(attempt)
    return verdict


def show_me(attempt: Attempt) -> None:
    if attempt.is_open:
        if not attempt.first_answer:
            ratings.count_first_try(attempt, right=False)
        attempt.outcome = Outcome.HELPED
        turn_sql.save_marks(attempt)


def close(attempt: Attempt) -> None:
    """A question never tried is unanswered, not wrong. A wrong first try stays wrong."""
    if attempt.is_open:
        attempt.outcome = Outcome.WRONG if attempt.first_answer else Outcome.UNANSWERED
        turn_sql.save_marks(attempt)


def close_session(session_id: int) -> None:
    still_open = Attempt.objects.filter(session_id=session_id, outcome=Outcome.OPEN)
    still_open.filter(first_answer="").update(outcome=Outcome.UNANSWERED)
    still_open.update(outcome=Outcome.WRONG)


def feedback(attempt: Attempt) -> Feedback:
    """Holds the answer only once the pupil can no longer give it."""
    if attempt.outcome in (Outcome.WRONG, Outcome.HELPED):
        asked = attempt.question
        return Feedback(worked=asked.worked, right_answer=shown_answer(asked))
    if attempt.is_open and attempt.first_answer:
        return Feedback(hint=_hint(attempt.question, attempt.first_answer))
    return Feedback()


def naming(mistake: Mistake | None) -> tuple[str, str]:
    """An attempt's `mistake` and `mistake_name`."""
    return ((mistake.code or mistake.name)[:200], mistake.name[:200]) if mistake else ("", "")


def _hint(asked: Asked, typed: str) -> str:
    mistake = judge(asked, typed).mistake
    return mistake.hint if mistake and mistake.hint else asked.hint
