from pathlib import Path

import pytest
from django.db import connection
from django.urls import reverse

from classrooms.models import Classroom
from classrooms.students import pupils, views
from classrooms.students.models import Student
from games.practice.models import Attempt
from tests.factories import ClassroomFactory, GameSessionFactory, StudentFactory


@pytest.fixture
def student(classroom):
    return StudentFactory(classroom=classroom, name="Zenobia Quillfeather")


def ended_session(classroom):
    return GameSessionFactory(classroom=classroom, status="ended")


def answer(student, session, typed="42"):
    return Attempt.objects.create(student=student, session=session, asked={}, first_answer=typed)


def erase_class(client, classroom, typed):
    path = reverse("students:erase-class", args=[classroom.pk])
    return client.post(path, {"confirmation": typed}, follow=True)


def test_a_pupil_is_renamed_and_given_her_own_settings(student, owner, heard):
    entered = {"name": " Zosia  <b>", "language": "pl", "large_text": "on", "read_aloud": "on"}
    page = owner.post(reverse("students:pupil", args=[student.pk]), entered, follow=True)
    student.refresh_from_db()
    assert (student.language, student.large_text, student.read_aloud) == ("pl", True, True)
    assert "Zosia &lt;b&gt;" in page.text
    assert heard == [("pupil_changed", "Zosia <b>")]


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "a\0", "a" * 201])
def test_a_pupil_keeps_her_name_when_the_new_one_is_none(student, owner, name):
    page = owner.post(reverse("students:pupil", args=[student.pk]), {"name": name})
    assert 'id="id_name_error"' in page.text
    assert Student.objects.get().name == "Zenobia Quillfeather"


def test_the_class_page_sorts_in_the_classs_language(teacher, owner):
    classroom = ClassroomFactory(teacher=teacher, language="pl")
    for name in ("Zofia", "Łada", "Lucyna"):
        StudentFactory(classroom=classroom, name=name)
    page = owner.get(reverse("students:class", args=[classroom.pk])).text
    assert page.index("Lucyna") < page.index("Łada") < page.index("Zofia")


def test_a_pupil_moves_only_to_a_running_class_of_the_same_teacher(student, teacher, owner, heard):
    path, old = reverse("students:move", args=[student.pk]), student.classroom
    for refused in (
        ClassroomFactory().pk,
        ClassroomFactory(teacher=teacher, archived=True).pk,
        "x",
    ):
        owner.post(path, {"classroom": refused})
    assert Student.objects.get().classroom == old
    new = ClassroomFactory(teacher=teacher)
    owner.post(path, {"classroom": new.pk})
    assert Student.objects.get().classroom == new
    assert heard == [("pupil_leaving", student.name)]


def test_history_outlives_the_class_that_a_pupil_has_left(student, classroom, teacher, owner):
    session = ended_session(classroom)
    kept = answer(student, session)
    answer(StudentFactory(classroom=classroom), session)
    new = ClassroomFactory(teacher=teacher)
    pupils.move(student, new)
    erase_class(owner, classroom, classroom.name)
    assert list(Attempt.objects.all()) == [kept]
    assert list(teacher.classrooms.all()) == [new]
    assert not Classroom.objects.filter(name=classroom.name).exists()
    pupils.erase(student)
    assert list(Classroom.objects.all()) == [new]


def test_a_class_is_erased_only_when_its_name_is_typed(student, classroom, owner, heard):
    assert "nothing was erased" in erase_class(owner, classroom, "yes").text
    assert Student.objects.exists()
    erase_class(owner, classroom, classroom.name.upper())
    assert not Classroom.objects.exists()
    assert heard == [("classroom_closing", classroom.name), ("pupil_leaving", student.name)]


def traces():
    database = Path(connection.settings_dict["NAME"])
    stored = b"".join(file.read_bytes() for file in database.parent.glob(database.name + "*"))
    return [word for word in (b"Quillfeather", b"xylophone") if word in stored]


@pytest.mark.skipif(connection.vendor != "sqlite", reason="reads SQLite's files")
@pytest.mark.django_db(transaction=True)
class TestErasingFromTheFiles:
    @pytest.fixture(autouse=True)
    def _history(self, student, classroom):
        session, classmate = ended_session(classroom), StudentFactory(classroom=classroom)
        for _ in range(20):
            answer(student, session, "my xylophone " * 30)
            answer(classmate, session)
        assert len(traces()) == 2

    def test_an_erased_pupil_leaves_no_trace(self, student, owner):
        page = owner.post(reverse("students:erase", args=[student.pk]), follow=True)
        assert traces() == []
        assert "traces may stay" not in page.text
        assert Attempt.objects.count() == 20

    def test_an_erased_class_leaves_no_trace(self, classroom, owner):
        erase_class(owner, classroom, classroom.name)
        assert traces() == []

    def test_without_scrubbing_traces_stay_and_she_is_told(self, student, owner, monkeypatch):
        monkeypatch.setattr(views, "scrub_database", lambda: False)
        page = owner.post(reverse("students:erase", args=[student.pk]), follow=True)
        assert traces() != []
        assert "traces may stay" in page.text
