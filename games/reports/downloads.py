"""The reports as files. Each takes the same filters as its page.

The PDF library takes much memory, so whatever needs it is imported only when somebody prints.
"""

from django.http import Http404
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms.access import TeacherRequest, teacher_required
from classrooms.files.downloads import csv_download, download, xlsx_download
from classrooms.formatting import language
from games.reports import scope, sheets
from games.reports.groups import groups
from games.reports.pupil_record import write_record
from games.reports.selection import Selection
from games.reports.tallies import heat_map


@teacher_required
def of_class(request: TeacherRequest, classroom_id: int) -> HttpResponseBase:
    return _export(request, scope.for_class(request, classroom_id)[1])


@teacher_required
def of_session(request: TeacherRequest, session_id: int) -> HttpResponseBase:
    return _export(request, scope.for_session(request, session_id)[1])


@teacher_required
def of_pupil(request: TeacherRequest, student_id: int) -> HttpResponseBase:
    return _export(request, scope.for_pupil(request, student_id)[1])


@teacher_required
def pupil_data(request: TeacherRequest, student_id: int) -> HttpResponseBase:
    student = get_object_or_404(scope.pupils_of(request.user), pk=student_id)
    return download(write_record(student), f"{student.name} {timezone.localdate()}", "json")


@teacher_required
def follow_up(request: TeacherRequest, classroom_id: int) -> HttpResponseBase:
    from games.reports.printing.follow_up import follow_up_sheets

    classroom, selection, _filters = scope.for_class(request, classroom_id)
    for group in groups(selection):
        if group.mistake == request.GET.get("mistake"):
            content = follow_up_sheets(request.user, group)
            return download(content, f"{classroom.name} {group.name}", "pdf")
    raise Http404


def _export(request: TeacherRequest, selection: Selection) -> HttpResponseBase:
    day = timezone.localdate(selection.session.started_at if selection.session else None)
    name = f"{selection.title} {day}"
    heat = heat_map(selection)
    match request.GET.get("file", "xlsx"):
        case "xlsx":
            found = groups(selection)
            tables = [sheets.summary(heat, found), sheets.levels(heat), sheets.grouped(found)]
            return xlsx_download([*tables, sheets.answers(selection, heat)], name)
        case "csv":
            table = sheets.answers(selection, heat)
            return csv_download(table, f"{name} {table.name}", language())
        case "summary-csv":
            table = sheets.summary(heat, groups(selection))
            return csv_download(table, f"{name} {table.name}", language())
        case "pdf":
            from games.reports.printing.class_report import class_report

            return download(class_report(selection, heat, groups(selection)), name, "pdf")
        case "parents-pdf":
            from games.reports.printing.parent_pages import parent_pages

            content = parent_pages(selection, heat, groups(selection))
            return download(content, _("%(report)s for parents") % {"report": name}, "pdf")
    raise Http404
