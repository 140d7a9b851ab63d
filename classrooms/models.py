from typing import ClassVar

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils.translation import gettext_lazy as _


class TeacherManager(BaseUserManager["Teacher"]):
    pass


class Teacher(AbstractBaseUser):
    username = models.CharField(_("name"), max_length=80, unique=True)
    language = models.CharField(
        _("language"), max_length=8, choices=settings.LANGUAGES, default="en"
    )
    # The first teacher invites the others and may download backups.
    is_first = models.BooleanField(default=False)

    USERNAME_FIELD = "username"
    objects: ClassVar[TeacherManager] = TeacherManager()

    def __str__(self) -> str:
        return self.username


class SignIn(models.TextChoices):
    NAME = "name", _("Tap your name")
    PICTURES = "pictures", _("Name, then a picture password")
    CARDS = "cards", _("Printed cards")


class Classroom(models.Model):
    name = models.CharField(_("name"), max_length=80)
    teachers = models.ManyToManyField(Teacher, related_name="classrooms")
    language = models.CharField(
        _("language"), max_length=8, choices=settings.LANGUAGES, default="en"
    )
    age = models.PositiveSmallIntegerField(_("pupils' age"), default=8)
    sign_in = models.CharField(
        _("how pupils sign in"), max_length=10, choices=SignIn, default=SignIn.NAME
    )
    archived = models.BooleanField(default=False)

    class Meta:
        ordering = ["name", "id"]

    def __str__(self) -> str:
        return self.name
