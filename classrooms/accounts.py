"""Making a teacher and changing her password."""

from django.db import transaction

from classrooms import throttle
from classrooms.models import Invitation, Teacher
from classrooms.signals import teacher_access_changed


def create_teacher(
    name: str, password: str, language: str = "en", *, is_first: bool = False
) -> Teacher:
    teacher = Teacher(username=name, language=language, is_first=is_first)
    teacher.set_password(password)
    teacher.save()
    return teacher


def change_password(teacher: Teacher, password: str) -> None:
    """This signs her out everywhere, and cancels any link made to reset her password."""
    teacher.set_password(password)
    with transaction.atomic():
        teacher.save(update_fields=["password"])
        Invitation.objects.filter(teacher=teacher).delete()
        throttle.forgive(throttle.account_tally(teacher.username))
        teacher_access_changed.send(Teacher, teacher=teacher)
