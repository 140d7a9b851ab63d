from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classrooms.students.models import Student
from games.questions.models import Picture


class Purpose(models.TextChoices):
    SQUARE = "square", _("Question square")
    TURN = "turn", _("Between turns")
    EXTRA = "extra", _("Extra question")
    CLAIM = "claim", _("Hat claimed")


class Outcome(models.TextChoices):
    OPEN = "open", _("Still working")
    RIGHT = "right", _("Right")
    SECOND_TRY = "second-try", _("Right on the second try")
    WRONG = "wrong", _("Wrong")
    HELPED = "helped", _("Asked for help")
    UNANSWERED = "unanswered", _("Unanswered")


class Attempt(models.Model):
    """One question as it was asked, what was typed and how it was marked."""

    # Null for a team without tablets and for a teacher trying a game: in nobody's record.
    student = models.ForeignKey(Student, models.CASCADE, null=True, related_name="attempts")
    session = models.ForeignKey("play.GameSession", models.CASCADE, related_name="attempts")
    purpose = models.CharField(max_length=10, choices=Purpose)
    question_key = models.CharField(max_length=60)
    # What was being practised: a skill's code, or "set-" and a set's id.
    topic = models.CharField(max_length=40, blank=True)
    level = models.PositiveSmallIntegerField(default=1)
    # A `games.maths.question.Asked`.
    asked = models.JSONField()
    picture = models.ForeignKey(Picture, models.SET_NULL, null=True, related_name="+")
    first_answer = models.TextField(blank=True)
    second_answer = models.TextField(blank=True)
    outcome = models.CharField(max_length=10, choices=Outcome, default=Outcome.OPEN)
    # The misconception that an answer showed: a shipped one's code, else its name.
    mistake = models.CharField(max_length=200, blank=True)
    asked_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.question_key}: {self.outcome}"
