import pytest
from django.urls import reverse

from classrooms import urls as class_urls
from classrooms.students import urls as pupil_urls
from tests.factories import StudentFactory

ROUTES = {
    f"{module.app_name}:{route.name}": list(route.pattern.converters)
    for module in (class_urls, pupil_urls)
    for route in module.urlpatterns
    if {"classroom_id", "student_id"} & set(route.pattern.converters)
}


@pytest.mark.parametrize("route", ROUTES)
def test_another_teachers_class_and_pupils_do_not_exist(route, classroom, teacher, outsider):
    student = StudentFactory(classroom=classroom)
    ids = {"classroom_id": classroom.pk, "student_id": student.pk, "teacher_id": teacher.pk}
    assert (
        outsider.post(reverse(route, args=[ids[name] for name in ROUTES[route]])).status_code == 404
    )
