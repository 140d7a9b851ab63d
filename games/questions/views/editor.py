"""Adding, copying and editing one question."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classrooms.access import TeacherRequest, teacher_required
from games.maths import Kind, Question
from games.maths.problems import MAX_LEVEL
from games.questions import bank, editing, sets, shipped
from games.questions.catalogue import Item
from games.questions.editor import fields, figures, letters
from games.questions.editor.checking import faults_of
from games.questions.editor.draft import Draft
from games.questions.editor.starters import starters
from games.questions.models import Picture
from games.questions.pictures import LONGEST_DESCRIPTION, described
from games.questions.views.lookups import filters_in, item_or_404, picture_in, search_in
from games.questions.views.preview import preview_context


@teacher_required
def add(request: TeacherRequest) -> HttpResponse:
    teacher, language = request.user, request.user.language
    search = search_in(teacher, request.GET)
    if request.method != "POST":
        if copied := request.GET.get("copy"):
            return _page(request, _draft(item_or_404(teacher, copied), language))
        blank = Question(Kind.NUMBER, "", skill=search.skill, level=search.level or 1)
        _title, question = starters(language).get(request.GET.get("starter", ""), ("", blank))
        return _page(request, fields.draft_of(question, language))
    draft = Draft(request.POST)
    question = fields.question_of(draft, language)
    if faults := faults_of(draft, question):
        return _page(request, draft, faults=faults)
    with transaction.atomic():
        key = editing.add_question(teacher, question, _picture(request, draft))
        if search.question_set:
            sets.add_to_set(search.question_set, [key])
    messages.success(request, _("The question is saved."))
    if not (question.skill or search.question_set):
        messages.info(request, _("It has no skill, so put it in a set for pupils to be asked it."))
    query = {"set": search.question_set.pk} if search.question_set else {}
    if "another" in request.POST:
        again = {"skill": question.skill, "level": question.level}
        return redirect(reverse("questions:add", query=query | again))
    return redirect(reverse("questions:list", query=query or None))


@teacher_required
def edit(request: TeacherRequest, key: str) -> HttpResponse:
    teacher, language = request.user, request.user.language
    # A shipped question can be begun from its wording in her class's language.
    asked_for = request.GET.get("wording", "")
    wording = asked_for if asked_for in dict(settings.LANGUAGES) else language
    item = item_or_404(teacher, key, wording)
    if request.method != "POST":
        return _page(request, _draft(item, language), item)
    draft = Draft(request.POST)
    question = fields.question_of(draft, language)
    if faults := faults_of(draft, question):
        return _page(request, draft, item, faults)
    original = shipped.questions(wording).get(key)
    as_shipped = original is not None and question == _through_editor(original, language)
    with transaction.atomic():
        picture = _picture(request, draft)
        editing.save_question(teacher, key, None if as_shipped else question, picture)
    messages.success(request, _("The question is saved."))
    if _needs_remarking(request, key, _through_editor(item.question, language), question):
        return _offer_remarking(request, key)
    return redirect(_back(request))


@teacher_required
@require_POST
def change(request: TeacherRequest, key: str) -> HttpResponse:
    teacher, action = request.user, request.POST.get("action")
    item = item_or_404(teacher, key)
    if action == "restore" and item.shipped:
        editing.restore(teacher, key)
        messages.success(request, _("The question is back as it came."))
        if _needs_remarking(request, key, item.question, item_or_404(teacher, key).question):
            return _offer_remarking(request, key)
    elif action == "retire":
        editing.set_retired(teacher, [key], retired=True)
    elif action == "bring-back":
        editing.set_retired(teacher, [key], retired=False)
        messages.success(request, _("The question is back in use."))
    else:
        raise Http404
    return redirect("questions:edit", key)


def _page(
    request: TeacherRequest,
    draft: Draft,
    item: Item | None = None,
    faults: dict[str, list[str]] | None = None,
) -> HttpResponse:
    teacher = request.user
    context: dict[str, Any] = {
        **preview_context(request, draft),
        "draft": draft,
        "item": item,
        "faults": faults or {},
        "answered": item is not None and editing.has_been_answered(teacher, item.key),
        "back": _back(request),
        "way_back": _way_back(request),
        "fields": fields,
        "letters": letters,
        "figures": figures,
        "skills": bank.skills(),
        "levels": range(1, MAX_LEVEL + 1),
        "languages": settings.LANGUAGES,
        "misconceptions": fields.known_mistakes(teacher.language),
        "starters": starters(teacher.language),
    }
    return render(request, "questions/editor.html", context)


def _draft(item: Item, language: str) -> Draft:
    draft = fields.draft_of(item.question, language)
    if item.picture_id:
        draft["picture"] = str(item.picture_id)
        draft["description"] = Picture.objects.get(pk=item.picture_id).description
    return draft


def _through_editor(question: Question, language: str) -> Question:
    """As it would be saved untouched: the editor may respell a formula or a range."""
    return fields.question_of(fields.draft_of(question, language), language)


def _picture(request: TeacherRequest, draft: Draft) -> Picture | None:
    picture = picture_in(request.user, draft["picture"])
    return picture and described(picture, draft["description"][:LONGEST_DESCRIPTION])


def _needs_remarking(request: TeacherRequest, key: str, before: Question, after: Question) -> bool:
    return editing.marks_differently(before, after) and editing.has_been_answered(request.user, key)


def _offer_remarking(request: TeacherRequest, key: str) -> HttpResponse:
    return redirect(
        reverse("questions:edit", args=[key], query=_way_back(request) | {"remark": "1"})
    )


def _way_back(request: TeacherRequest) -> dict[str, str]:
    """What an address needs to lead to the page that she came from, with its search."""
    places = {name: value for name in ("page", "squares") if (value := request.GET.get(name))}
    return filters_in(request.GET) | places


def _back(request: TeacherRequest) -> str:
    if "squares" in request.GET:
        return reverse("questions:squares")
    return reverse("questions:list", query=_way_back(request) or None)
