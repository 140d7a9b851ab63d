from django.db import models

from classrooms.models import Teacher


class DemoMark(models.Model):
    """Says that this database began as the demo. It travels with a backup, unlike a file."""

    teacher = models.OneToOneField(Teacher, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return "demo"
