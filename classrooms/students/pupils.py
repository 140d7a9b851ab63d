"""Changing, moving and erasing pupils."""

from collections.abc import Sequence

from django.db import transaction

from classrooms.models import Classroom
from classrooms.signals import classroom_closing, pupil_changed, pupil_leaving
from classrooms.students import sign_in
from classrooms.students.models import Student
from classrooms.students.pictures import random_password


@transaction.atomic
def save(student: Student, fields: Sequence[str]) -> None:
    student.save(update_fields=fields)
    pupil_changed.send(Student, student=student)


def give_new_pictures(student: Student) -> None:
    old = student.pictures
    while student.pictures == old:
        student.pictures = random_password()
    student.save(update_fields=["pictures"])
    sign_in.unlock(student)


@transaction.atomic
def move(student: Student, classroom: Classroom) -> None:
    pupil_leaving.send(Student, student=student)
    student.former_classrooms.add(student.classroom)
    student.classroom = classroom
    student.save(update_fields=["classroom"])


@transaction.atomic
def erase(student: Student) -> None:
    pupil_leaving.send(Student, student=student)
    student.delete()
    _drop_unneeded_shells()


@transaction.atomic
def erase_class(classroom: Classroom) -> None:
    """Pupils who have moved on keep their history, which hangs on this class's sessions.

    For them the class stays as a shell, with no name, no teacher and no pupil.
    """
    classroom_closing.send(Classroom, classroom=classroom)
    for student in classroom.students.all():
        pupil_leaving.send(Student, student=student)
    classroom.students.all().delete()
    classroom.teachers.clear()
    classroom.name, classroom.archived = "", True
    classroom.save()
    _drop_unneeded_shells()


def _drop_unneeded_shells() -> None:
    Classroom.objects.filter(name="", teachers=None, former_students=None).delete()
