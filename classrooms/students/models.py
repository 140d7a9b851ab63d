from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from classrooms.models import Classroom
from classrooms.students.pictures import random_password


class Student(models.Model):
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="students")
    name = models.CharField(_("name"), max_length=200)
    # Blank means the class's language.
    language = models.CharField(_("language"), max_length=8, choices=settings.LANGUAGES, blank=True)
    large_text = models.BooleanField(_("larger text"), default=False)
    read_aloud = models.BooleanField(_("read each question aloud"), default=False)
    # Not hashed: the teacher prints both again when a child loses them.
    pictures = models.JSONField(default=random_password)
    card_code = models.CharField(max_length=9, null=True, unique=True)
    # The address in the card's QR code. Blank until the card is printed.
    card_address = models.TextField(blank=True)

    class Meta:
        ordering = ["name", "id"]

    def __str__(self) -> str:
        return self.name
