"""Keeping each pupil's rating in a topic, and the teacher's pin or cap on it."""

from classrooms.students.models import Student
from games.maths import levels
from games.practice import rows, turn_sql
from games.practice.models import MISSED, Attempt, Outcome, Purpose, Rating
from games.questions import bank

# A set is meant for no age in particular, so its levels are spread over all of primary school.
SET_AGES = (7, 11)


def rating_of(student_id: int | None, topic: str, age: int, top_level: int) -> Rating:
    """The pupil's rating, begun from the class's age if need be. Without a pupil it is not kept."""
    skill = bank.skills().get(topic)
    start = levels.first_rating(age, top_level, skill.ages if skill else SET_AGES).value
    first = {"top_level": top_level, "start": start, "value": start, "stake_value": start}
    if student_id is None or not topic:
        return Rating(topic=topic, **first)
    rating = turn_sql.find_rating(student_id, topic)
    if rating is None:
        # A teacher may be setting a pin at this very moment.
        rows.insert(Rating(student_id=student_id, topic=topic, **first), unless_there=True)
        return rating_of(student_id, topic, age, top_level)
    if rating.top_level < top_level:
        rating.top_level = top_level
        rating.save(update_fields=["top_level"])
    return rating


def count_first_try(attempt: Attempt, *, right: bool) -> None:
    """Move the pupil's rating, and note the level reached on the attempt, unsaved."""
    if attempt.student_id and (rating := turn_sql.find_rating(attempt.student_id, attempt.topic)):
        standing = _after(rating.standing, rating, attempt.level, attempt.at_stake, right=right)
        turn_sql.save_standing(rating, standing)
        attempt.reached = levels.level_reached(standing)


def recount(rating: Rating) -> None:
    """Work the rating out again from every first try, after some were re-marked."""
    standing = levels.Rating(rating.start, 0, rating.start, 0, 0)
    attempts = (
        Attempt.objects.filter(student_id=rating.student_id, topic=rating.topic)
        .exclude(purpose=Purpose.CLAIM)
        .only("level", "at_stake", "outcome", "first_answer", "reached")
        .order_by("id")
    )
    moved: dict[int | None, list[int]] = {}
    for attempt in attempts:
        right = attempt.outcome == Outcome.RIGHT
        if right or attempt.outcome in MISSED or attempt.first_answer:
            standing = _after(standing, rating, attempt.level, attempt.at_stake, right=right)
            if attempt.reached != (reached := levels.level_reached(standing)):
                moved.setdefault(reached, []).append(attempt.pk)
    for reached, ids in moved.items():
        Attempt.objects.filter(pk__in=ids).update(reached=reached)
    turn_sql.save_standing(rating, standing)


def limit(student: Student, topic: str, *, pin: int | None = None, cap: int | None = None) -> None:
    """Pin a pupil to a level, cap the level, or with neither let it move freely."""
    rating = rating_of(student.pk, topic, student.classroom.age, bank.top_level(topic))
    rating.pin, rating.cap = pin, cap
    rating.save(update_fields=["pin", "cap"])


def _after(
    standing: levels.Rating, rating: Rating, level: int, at_stake: bool, *, right: bool
) -> levels.Rating:
    return levels.rate(standing, level, rating.top_level, right=right, at_stake=at_stake)
