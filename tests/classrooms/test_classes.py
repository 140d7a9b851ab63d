from django.urls import reverse

from tests.conftest import signed_in
from tests.factories import ClassroomFactory, StudentFactory, TeacherFactory

SETTINGS = {"name": "4B", "age": "10", "language": "pt", "sign_in": "cards"}


def test_the_list_has_only_her_classes_in_order(teacher, owner):
    for name in ("Class 10", "Class 9"):
        ClassroomFactory(teacher=teacher, name=name)
    ClassroomFactory(name="Not hers")
    page = owner.get(reverse("classrooms:list")).text
    assert page.index("Class 9") < page.index("Class 10")
    assert "Not hers" not in page


def test_settings_are_saved_and_a_new_way_in_leads_to_printing(classroom, owner):
    response = owner.post(reverse("classrooms:settings", args=[classroom.pk]), SETTINGS)
    assert response.url == reverse("students:sign-in-sheets", args=[classroom.pk])
    classroom.refresh_from_db()
    assert {field: str(getattr(classroom, field)) for field in SETTINGS} == SETTINGS


def test_bad_settings_change_nothing(classroom, owner):
    path = reverse("classrooms:settings", args=[classroom.pk])
    for field in ("age", "language", "sign_in"):
        assert "valid choice" in owner.post(path, SETTINGS | {field: "99999"}).text
    classroom.refresh_from_db()
    assert classroom.name != "4B"


def test_a_second_teacher_has_the_class_until_she_is_removed(classroom, owner, heard):
    colleague = TeacherFactory()
    her, page = signed_in(colleague), reverse("students:class", args=[classroom.pk])
    owner.post(reverse("classrooms:add-teacher", args=[classroom.pk]), {"teacher": colleague.pk})
    assert her.get(page).status_code == 200
    owner.post(reverse("classrooms:remove-teacher", args=[classroom.pk, colleague.pk]))
    assert her.get(page).status_code == 404
    assert heard == [("teacher_access_changed", colleague.username)]


def test_a_class_keeps_its_last_teacher_and_gains_no_unknown_one(classroom, teacher, owner):
    owner.post(reverse("classrooms:remove-teacher", args=[classroom.pk, teacher.pk]))
    for unknown in ("", "x", "9" * 30, "\0"):
        owner.post(reverse("classrooms:add-teacher", args=[classroom.pk]), {"teacher": unknown})
    assert list(classroom.teachers.all()) == [teacher]


def test_an_archived_class_cannot_play_until_it_is_brought_back(classroom, owner, heard):
    StudentFactory(classroom=classroom)
    page = reverse("students:class", args=[classroom.pk])
    start = reverse("dashboard:new-session", query={"classroom": classroom.pk})
    owner.post(reverse("classrooms:archive", args=[classroom.pk]))
    assert heard == [("classroom_closing", classroom.name)]
    assert start not in owner.get(page).text
    owner.post(reverse("classrooms:bring-back", args=[classroom.pk]))
    assert start in owner.get(page).text
