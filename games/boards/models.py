from django.db import models

from classrooms.models import Teacher
from games.rules.board import Board
from games.rules.board_file import board_from_json


class CustomBoard(models.Model):
    teacher = models.ForeignKey(Teacher, models.CASCADE, related_name="boards")
    name = models.CharField(max_length=80)
    # As `games.rules.board_file` writes it.
    definition = models.JSONField()

    class Meta:
        ordering = ["name", "id"]

    def __str__(self) -> str:
        return self.name

    @property
    def board(self) -> Board:
        return board_from_json(self.definition)
