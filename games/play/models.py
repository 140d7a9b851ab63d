"""Seat, pupil and tablet are three things; a `Player` ties them together for one session."""

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classrooms.models import Classroom, Teacher
from classrooms.students.models import Student
from games.practice.models import Attempt

HATS = "hats"
CUSTOM = "custom"
JOIN_CODE = -1
ALL_TABLES = 0


class Mode(models.TextChoices):
    PRACTICE = "practice", _("Practice for everyone")
    PRINTED = "printed", _("As printed")


class Arrangement(models.TextChoices):
    OWN = "own", _("One tablet a child")
    SHARED = "shared", _("One tablet a table")
    TEAMS = "teams", _("Teams, with tablets")
    FRONT = "front", _("Teams, from this computer")


class Status(models.TextChoices):
    PLAYING = "playing", _("Playing")
    PAUSED = "paused", _("Paused")
    ENDED = "ended", _("Ended")


class GameSession(models.Model):
    teacher = models.ForeignKey(Teacher, models.PROTECT, related_name="sessions")
    # Null when a teacher tries a game as a pupil.
    classroom = models.ForeignKey(Classroom, models.CASCADE, null=True, related_name="sessions")
    code = models.CharField(max_length=6)
    projector_key = models.CharField(max_length=32, unique=True)
    # A shipped board's key, `HATS` or `CUSTOM`.
    game = models.CharField(max_length=40)
    # The game's name by language, and the board as it was when the session began.
    title = models.JSONField()
    board = models.JSONField(null=True)
    mode = models.CharField(max_length=10, choices=Mode, default=Mode.PRACTICE)
    arrangement = models.CharField(max_length=10, choices=Arrangement, default=Arrangement.OWN)
    topics = models.JSONField(default=list)
    language = models.CharField(max_length=8, default="en")
    # The languages of the teachers who have watched it, each of which gets its own push.
    dashboard_languages = models.JSONField(default=list)
    age = models.PositiveSmallIntegerField(default=8)
    count_moves = models.BooleanField(default=False)
    easy_hats = models.BooleanField(default=False)
    status = models.CharField(max_length=10, choices=Status, default=Status.PLAYING)
    # Games under way end with their round, and no new one starts.
    finishing = models.BooleanField(default=False)
    # What fills the projector: `JOIN_CODE`, `ALL_TABLES` or a table's number.
    featured = models.SmallIntegerField(default=JOIN_CODE)
    version = models.PositiveIntegerField(default=1)
    started_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["code"], condition=~Q(status="ended"), name="one_open_session_a_code"
            )
        ]

    def __str__(self) -> str:
        return self.code

    @property
    def in_teams(self) -> bool:
        return self.arrangement in (Arrangement.TEAMS, Arrangement.FRONT)

    @property
    def shares_tablets(self) -> bool:
        return self.arrangement in (Arrangement.SHARED, Arrangement.FRONT)


class Table(models.Model):
    session = models.ForeignKey(GameSession, models.CASCADE, related_name="tables")
    number = models.PositiveSmallIntegerField()
    # Counts the games played here; 0 before the first.
    game_number = models.PositiveSmallIntegerField(default=0)
    state = models.JSONField(null=True)
    # The latest moves' events, for the screens to tell.
    recent = models.JSONField(default=list)
    # In the hat game, each pixie's maths pair or pattern.
    surfaces = models.JSONField(default=list)
    # Rises with anything that a screen could show.
    version = models.PositiveIntegerField(default=1)
    turn_began_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["session", "number"], name="table_number")]

    def __str__(self) -> str:
        return f"table {self.number}"


class SeatKind(models.TextChoices):
    PUPIL = "pupil"
    TEAM = "team"
    COMPUTER = "computer"


class Seat(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="seats")
    # Its number in the rules' state. Null until it is dealt into a game.
    index = models.PositiveSmallIntegerField(null=True)
    kind = models.CharField(max_length=10, choices=SeatKind, default=SeatKind.PUPIL)
    counter = models.CharField(max_length=10, blank=True)
    # Turns taken, so that a team's members throw in rotation.
    turns = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(
                fields=["table", "counter"], condition=~Q(counter=""), name="one_counter_a_table"
            )
        ]

    def __str__(self) -> str:
        return self.counter


class Tablet(models.Model):
    session = models.ForeignKey(GameSession, models.CASCADE, related_name="tablets")
    # A hash of its cookie.
    key = models.CharField(max_length=64, unique=True)
    # When it joined, or last showed that it was awake while its table waited for it.
    heard_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"tablet {self.pk}"


class Player(models.Model):
    """One pupil's part in a session. Without `attended`, the pupil was absent."""

    session = models.ForeignKey(GameSession, models.CASCADE, related_name="players")
    # Null when it answers for a team without tablets, or for a teacher trying a game.
    student = models.ForeignKey(Student, models.CASCADE, null=True, related_name="players")
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="players")
    tablet = models.ForeignKey(Tablet, models.SET_NULL, null=True, related_name="players")
    attended = models.BooleanField(default=False)
    # So that a pupil who is taken out and comes back goes on from the same square.
    former_seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")
    # Set when the table went on without this pupil's silent tablet.
    away = models.BooleanField(default=False)
    misses_in_a_row = models.PositiveIntegerField(default=0)
    # The latest question of each kind, and the one whose feedback is still on the screen.
    question = models.ForeignKey(Attempt, models.SET_NULL, null=True, related_name="+")
    square_question = models.ForeignKey(Attempt, models.SET_NULL, null=True, related_name="+")
    feedback = models.ForeignKey(Attempt, models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["session", "student"], name="one_part_each")]

    def __str__(self) -> str:
        return f"player {self.pk}"


class Move(models.Model):
    """The log. A game's moves, in order, replay to its state."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="moves")
    game_number = models.PositiveSmallIntegerField()
    action = models.JSONField()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return str(self.action)
