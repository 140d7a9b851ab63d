"""Adding pupils, to a new class or an old one: first the names, then a preview to confirm."""

from collections.abc import Sequence
from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classrooms.access import TeacherRequest, classroom_of, teacher_required
from classrooms.class_forms import ClassForm
from classrooms.models import Classroom
from classrooms.students import enrolling
from classrooms.students.enrolling import Entry, Preview
from classrooms.students.forms import NamesForm, pack, unpack
from classrooms.students.models import NAME_LENGTH
from classrooms.students.roster import Roster

SKIPPED_SHOWN = 200


@teacher_required
def new_class(request: TeacherRequest) -> HttpResponse:
    teacher = request.user
    if request.method != "POST":
        usual = {"language": teacher.language, "age": Classroom().age}
        class_form, names_form = ClassForm(teacher, initial=usual), NamesForm()
    elif "chosen" in request.POST:
        class_form, chosen = ClassForm(teacher, request.POST), _chosen(request)
        with transaction.atomic():
            if chosen is not None and "back" not in request.POST and class_form.is_valid():
                enrolling.create_class(class_form.instance, teacher, chosen)
                return _added(request, class_form.instance, len(chosen))
        names_form = _filled_with(chosen)
    else:
        class_form = ClassForm(teacher, request.POST)
        names_form = NamesForm(request.POST, request.FILES)
        if class_form.is_valid() and (roster := names_form.read(class_form.instance.language)):
            if roster.pupils or roster.skipped or request.FILES:
                preview = enrolling.preview(_entries(roster), [])
                carried = {name: class_form.cleaned_data[name] for name in class_form.fields}
                return _preview_page(request, class_form.instance, preview, carried, roster)
            enrolling.create_class(class_form.instance, teacher, [])
            return redirect("students:class", class_form.instance.pk)
    context = {"class_form": class_form, "names_form": names_form}
    return render(request, "students/new_class.html", context)


@teacher_required
def add_pupils(request: TeacherRequest, classroom_id: int) -> HttpResponse:
    classroom = classroom_of(request.user, classroom_id)
    if request.method != "POST":
        names_form = NamesForm()
    elif "chosen" in request.POST:
        chosen = _chosen(request)
        if chosen is not None and "back" not in request.POST:
            return _confirm(request, classroom, chosen)
        names_form = _filled_with(chosen)
    else:
        names_form = NamesForm(request.POST, request.FILES)
        if roster := names_form.read(classroom.language):
            if roster.pupils or roster.skipped or request.FILES:
                preview, carried = _against_class(classroom, _entries(roster))
                return _preview_page(request, classroom, preview, carried, roster)
            names_form.add_error("names", _("Type some names, or choose a file."))
    context = {"classroom": classroom, "names_form": names_form}
    return render(request, "students/add.html", context)


def _confirm(request: TeacherRequest, classroom: Classroom, chosen: list[Entry]) -> HttpResponse:
    try:
        enrolling.add_pupils(classroom, chosen, request.POST.get("stamp", ""))
    except enrolling.ClassChanged:
        preview, carried = _against_class(classroom, chosen)
        if not (preview.new or preview.namesakes):
            messages.info(request, _("Everyone on this list is already in the class."))
            return redirect("students:class", classroom.pk)
        messages.warning(request, _("The class has just changed. Check the names once more."))
        return _preview_page(request, classroom, preview, carried)
    return _added(request, classroom, len(chosen))


def _against_class(
    classroom: Classroom, entries: Sequence[Entry]
) -> tuple[Preview, dict[str, Any]]:
    carried = {"stamp": enrolling.stamp(classroom)}
    moved_out = classroom.former_students.exclude(classroom=classroom)
    return enrolling.preview(entries, list(classroom.students.all()), list(moved_out)), carried


def _entries(roster: Roster) -> list[Entry]:
    return [Entry(pupil.name, pupil.name, group=pupil.group) for pupil in roster.pupils]


def _chosen(request: TeacherRequest) -> list[Entry] | None:
    chosen = unpack(request.POST["chosen"])
    if chosen is None:
        messages.error(request, _("The names did not arrive whole, so nobody was added."))
    return chosen


def _filled_with(chosen: list[Entry] | None) -> NamesForm:
    return NamesForm(initial={"names": "\n".join(entry.name for entry in chosen or [])})


def _preview_page(
    request: TeacherRequest,
    classroom: Classroom,
    preview: Preview,
    carried: dict[str, Any],
    roster: Roster | None = None,
) -> HttpResponse:
    skipped = roster.skipped if roster else ()
    context = {
        "classroom": classroom,
        "preview": preview,
        "carried": carried,
        "chosen": pack(preview.namesakes + preview.new),
        "notes": roster.notes if roster else (),
        "skipped": skipped[:SKIPPED_SHOWN],
        "skipped_count": len(skipped),
        "name_length": NAME_LENGTH,
    }
    return render(request, "students/preview.html", context)


def _added(request: TeacherRequest, classroom: Classroom, count: int) -> HttpResponse:
    if count:
        added = ngettext("%(count)s pupil was added.", "%(count)s pupils were added.", count)
        messages.success(request, added % {"count": count})
    else:
        messages.info(request, _("No name was ticked, so nobody was added."))
    return redirect("students:class", classroom.pk)
