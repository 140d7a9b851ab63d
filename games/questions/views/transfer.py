"""The import and export pages."""

from pathlib import PurePath

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST, require_safe

from classrooms.access import TeacherRequest, teacher_required
from classrooms.files.downloads import download
from classrooms.files.refusal import MAX_BYTES, MEGABYTE, FileRefused, too_big
from classrooms.models import Teacher
from games.maths.problems import MAX_LEVEL
from games.questions import bank, importing
from games.questions.catalogue import Item, find_keys, items_of
from games.questions.editor.fields import KINDS
from games.questions.examples import example
from games.questions.formats import FORMATS, MAX_QUESTIONS, Entry, export_questions
from games.questions.models import PendingImport
from games.questions.sets import LONGEST_NAME, sets_by_key
from games.questions.views.lookups import filters_in, number_in, search_in

PAGE = 100
# Django refuses a form of more than 2.5 MB, files apart.
MAX_PASTED_BYTES = 2 * MEGABYTE
# These hold everything but pictures, so there is nothing to warn of.
LOSSLESS = ("xlsx", "csv")


@teacher_required
def start_import(request: TeacherRequest) -> HttpResponse:
    pasted, fault = request.POST.get("pasted", ""), ""
    if request.method == "POST":
        upload = request.FILES.get("file")
        try:
            if upload:
                source, name = upload.read(MAX_BYTES + 1), PurePath(upload.name or "").stem
            elif pasted.strip():
                source, name = pasted, ""
            else:
                raise FileRefused(_("Choose a file, or paste some questions."))
            pending = importing.read_for_preview(request.user, source, name)
        except FileRefused as refusal:
            fault = str(refusal)
        else:
            return redirect("questions:import-preview", pending.pk)
    context = {
        "pasted": pasted,
        "fault": fault,
        "mb": MAX_BYTES // MEGABYTE,
        "most_questions": MAX_QUESTIONS,
        "most_bytes": MAX_BYTES,
        "most_pasted": MAX_PASTED_BYTES,
        "too_big": str(too_big()),
    }
    return render(request, "questions/import.html", context)


@teacher_required
@require_safe
def preview_import(request: TeacherRequest, import_id: int) -> HttpResponse:
    pending = get_object_or_404(PendingImport, pk=import_id, teacher=request.user)
    coming = list(importing.arrivals(pending))
    # Those with a note come first, so that none hides on a later page.
    page = Paginator(sorted(coming, key=lambda each: not each.notes), PAGE).get_page(
        request.GET.get("page")
    )
    context = {
        "pending": pending,
        "page": page,
        "rows": [(each, example(each.question, request.user.language)) for each in page],
        "skipped": Paginator(pending.reading["skipped"], PAGE).get_page(request.GET.get("skipped")),
        "repeats": sum(each.repeats is not None for each in coming),
        "noted": sum(bool(each.notes) for each in coming),
        "own_sets": sorted({name for each in coming for name in each.sets}),
        "needs_set": any(not (each.question.skill or each.sets) for each in coming),
        "sets": request.user.question_sets.all(),
        "longest": LONGEST_NAME,
        "skill_names": {
            code: skill.names[request.user.language] for code, skill in bank.skills().items()
        },
        "kinds": KINDS,
    }
    return render(request, "questions/import_preview.html", context)


@teacher_required
@require_POST
def finish_import(request: TeacherRequest) -> HttpResponse:
    hers = PendingImport.objects.filter(teacher=request.user)
    pending = hers.filter(pk=number_in(request.POST.get("import")) or 0).first()
    name, repeats_too = request.POST.get("name", ""), "repeats" in request.POST
    done = pending and importing.finish(pending, name, repeats_too=repeats_too)
    if not done:
        words = _("That import is already finished, or was replaced by a newer one.")
        messages.info(request, words)
        return redirect(reverse("questions:list", query={"show": "mine"}))
    words = ngettext(
        "%(count)s question was imported.", "%(count)s questions were imported.", done.added
    )
    messages.success(request, words % {"count": done.added})
    if done.repeats:
        words = ngettext(
            "%(count)s repeat was left out.", "%(count)s repeats were left out.", done.repeats
        )
        messages.info(request, words % {"count": done.repeats})
    query = {"set": str(done.set_id)} if done.set_id else {"show": "mine"}
    return redirect(reverse("questions:list", query=query))


@teacher_required
@require_safe
def blank_sheet(request: TeacherRequest) -> HttpResponseBase:
    sheet = export_questions([], "xlsx", request.user.language)
    return download(sheet.content, _("Questions"), sheet.extension)


@teacher_required
@require_safe
def export(request: TeacherRequest) -> HttpResponseBase:
    teacher = request.user
    search = search_in(teacher, request.GET)
    items = list(items_of(teacher, find_keys(teacher, search)))
    chosen = request.GET.get("format", "")
    chosen = chosen if chosen in FORMATS else FORMATS[0]
    wanted = "download" in request.GET
    made = None
    if wanted or chosen not in LOSSLESS:
        made = export_questions(_entries(teacher, items), chosen, teacher.language)
    if made and wanted:
        name = search.question_set.name if search.question_set else _("Questions")
        return download(made.content, name, made.extension)
    context = {
        "search": search,
        "filters": filters_in(request.GET),
        "format": chosen,
        "count": len(items) - (len(made.left_out) if made else 0),
        "pictures": sum(item.picture_id is not None for item in items),
        "left_out": made.left_out if made else (),
        "changed": made.changed if made else (),
        "sets": teacher.question_sets.all(),
        "skills": bank.skills(),
        "levels": range(1, MAX_LEVEL + 1),
        "kinds": KINDS,
    }
    template = "questions/export_summary.html" if request.htmx else "questions/export.html"
    return render(request, template, context)


def _entries(teacher: Teacher, items: list[Item]) -> list[Entry]:
    sets = sets_by_key(teacher, [item.key for item in items])
    return [Entry(item.question, tuple(sets.get(item.key, ())), teacher.language) for item in items]
