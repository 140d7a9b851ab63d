from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from classrooms.models import Classroom


class Student(models.Model):
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="students")
    name = models.CharField(_("name"), max_length=200)
    # Blank means the class's language.
    language = models.CharField(_("language"), max_length=8, choices=settings.LANGUAGES, blank=True)
    large_text = models.BooleanField(_("larger text"), default=False)
    read_aloud = models.BooleanField(_("read each question aloud"), default=False)

    class Meta:
        ordering = ["name", "id"]

    def __str__(self) -> str:
        return self.name
