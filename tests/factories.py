import factory

from classrooms.models import Classroom, Teacher
from classrooms.students.models import Student
from games.play.models import GameSession

PASSWORD = "seven league boots"


class TeacherFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Teacher

    username = factory.Sequence(lambda n: f"teacher{n}")
    password = factory.django.Password(PASSWORD)


class ClassroomFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Classroom
        skip_postgeneration_save = True

    name = factory.Sequence(lambda n: f"Class {n}")

    @factory.post_generation
    def teacher(self, create, teacher):
        self.teachers.add(teacher or TeacherFactory())


class StudentFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Student

    classroom = factory.SubFactory(ClassroomFactory)
    name = factory.Sequence(lambda n: f"Pupil {n:03}")


class GameSessionFactory(factory.django.DjangoModelFactory):
    """A bare session with no tables, for attempts to belong to."""

    class Meta:
        model = GameSession

    classroom = factory.SubFactory(ClassroomFactory)
    teacher = factory.LazyAttribute(lambda session: session.classroom.teachers.first())
    code = factory.Sequence(lambda n: f"{n:06}")
    projector_key = factory.Sequence(lambda n: f"projector{n}")
    game = "puss-in-boots"
    title = {"en": "Puss in Boots"}
