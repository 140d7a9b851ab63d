from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classrooms.students.models import Student
from games.maths import Asked, asked_from_json, levels
from games.questions.models import Picture
from games.rules.state import Result


class Purpose(models.TextChoices):
    SQUARE = "square", _("Question square")
    TURN = "turn", _("Between turns")
    EXTRA = "extra", _("Extra question")
    CLAIM = "claim", _("Hat claimed")


class Outcome(models.TextChoices):
    OPEN = "open", _("Still working")
    RIGHT = "right", _("Right first time")
    SECOND_TRY = "second-try", _("Right on the second try")
    WRONG = "wrong", _("Wrong")
    HELPED = "helped", _("Asked for help")
    UNANSWERED = "unanswered", _("Unanswered")


MISSED = (Outcome.SECOND_TRY, Outcome.WRONG, Outcome.HELPED)
_RESULTS: dict[str, Result] = {
    Outcome.RIGHT: Result.FIRST_TRY,
    Outcome.SECOND_TRY: Result.SECOND_TRY,
    Outcome.WRONG: Result.NOT_RIGHT,
    Outcome.HELPED: Result.NOT_RIGHT,
    Outcome.UNANSWERED: Result.UNANSWERED,
}


class Attempt(models.Model):
    """One question as it was asked, what was typed and how it was marked."""

    # Null for a team without tablets and for a teacher trying a game: in nobody's record.
    student = models.ForeignKey(Student, models.CASCADE, null=True, related_name="attempts")
    session = models.ForeignKey("play.GameSession", models.CASCADE, related_name="attempts")
    purpose = models.CharField(max_length=10, choices=Purpose)
    question_key = models.CharField(max_length=60)
    # What was being practised: a skill's code, or "set-" and a set's id.
    topic = models.CharField(max_length=40, blank=True)
    # The question's own skill, which differs from the topic when it came from a set.
    skill = models.CharField(max_length=40, blank=True)
    level = models.PositiveSmallIntegerField(default=1)
    # Whether being right could win anything on the board.
    at_stake = models.BooleanField(default=False)
    # A square's own story does not fit this question.
    neutral_story = models.BooleanField(default=False)
    # A `games.maths.question.Asked`.
    asked = models.JSONField()
    # A checksum of a template's drawn numbers, so that it can return with others. Else 0.
    numbers = models.PositiveBigIntegerField(default=0)
    picture = models.ForeignKey(Picture, models.SET_NULL, null=True, related_name="+")
    first_answer = models.TextField(blank=True)
    second_answer = models.TextField(blank=True)
    outcome = models.CharField(max_length=10, choices=Outcome, default=Outcome.OPEN)
    # The misconception that an answer showed: a shipped one's code, else its name.
    mistake = models.CharField(max_length=200, blank=True)
    mistake_name = models.CharField(max_length=200, blank=True)
    # The pupil's level in the topic after this answer. Null while there are too few to tell.
    reached = models.PositiveSmallIntegerField(null=True)
    asked_at = models.DateTimeField(default=timezone.now)
    remarked_at = models.DateTimeField(null=True)
    # The mark that the pupil was given in the lesson, once it has been re-marked.
    first_marked = models.CharField(max_length=10, choices=Outcome, blank=True)

    class Meta:
        # Reports count from these alone, and never read the wide rows of a whole year.
        indexes = [
            models.Index(
                fields=[
                    "student",
                    "topic",
                    "session",
                    "outcome",
                    "purpose",
                    "skill",
                    "question_key",
                    "asked_at",
                    "reached",
                ],
                name="attempts_counted",
            ),
            models.Index(fields=["question_key", "student"], name="attempts_of_a_question"),
            models.Index(
                fields=["student", "mistake", "topic", "skill", "session", "asked_at"],
                condition=Q(mistake__gt=""),
                name="attempts_with_a_mistake",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.question_key}: {self.outcome}"

    @property
    def question(self) -> Asked:
        return asked_from_json(self.asked)

    @property
    def is_open(self) -> bool:
        return self.outcome == Outcome.OPEN

    @property
    def result(self) -> Result | None:
        return _RESULTS.get(self.outcome)


class Rating(models.Model):
    """How far a pupil has come in a topic, and the teacher's say in it."""

    student = models.ForeignKey(Student, models.CASCADE, related_name="ratings")
    topic = models.CharField(max_length=40)
    top_level = models.PositiveSmallIntegerField()
    # Where the class's age put the pupil, so that re-marking can go through the answers again.
    start = models.FloatField()
    value = models.FloatField()
    answers = models.PositiveIntegerField(default=0)
    stake_value = models.FloatField()
    stake_answers = models.PositiveIntegerField(default=0)
    highest_right = models.PositiveSmallIntegerField(default=0)
    pin = models.PositiveSmallIntegerField(null=True)
    cap = models.PositiveSmallIntegerField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["student", "topic"], name="one_rating_a_topic"),
            models.CheckConstraint(condition=Q(pin=None) | Q(cap=None), name="pinned_or_capped"),
        ]

    def __str__(self) -> str:
        return f"{self.topic}: {self.value:.1f}"

    @property
    def standing(self) -> levels.Rating:
        return levels.Rating(
            self.value, self.answers, self.stake_value, self.stake_answers, self.highest_right
        )
