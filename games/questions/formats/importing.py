"""Tells a question file's format by its content, reads it, and checks every question."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from django.utils.translation import gettext as _

from classrooms.files.delimited import read_delimited
from classrooms.files.refusal import FileRefused
from classrooms.files.sheet import Sheet, Skipped
from classrooms.files.tables import is_zip, read_tables
from classrooms.files.text import read_text
from games.maths import Problem, problems
from games.questions.fault_words import FIELD_NAMES, fault_words
from games.questions.formats.aiken import looks_like_aiken, read_aiken
from games.questions.formats.entry import Entry, Reading, excerpt
from games.questions.formats.gift import looks_like_gift, read_gift
from games.questions.formats.layout import Layout, is_header, layout_by_header, layout_by_shape
from games.questions.formats.moodle_xml import looks_like_xml, read_moodle_xml
from games.questions.formats.sheet_rows import read_rows

MAX_QUESTIONS = 20_000
MAX_SET_NAME = 80
# Finding that a template is impossible takes hundreds of draws.
MAX_FAULTY_TEMPLATES = 100


def read_questions(data: bytes | str, language: str = "en") -> Reading:
    """Every question of the file in its order, repeats too, or the reason why it is skipped."""
    if not is_zip(data):
        data = read_text(data, language)
        if looks_like_xml(data):
            return _checked("Moodle XML", read_moodle_xml(data), language)
        if not _has_header(data):
            if looks_like_aiken(data):
                return _checked("Aiken", read_aiken(data), language)
            if looks_like_gift(data):
                return _checked("GIFT", read_gift(data), language)
    return _read_sheets(read_tables(data, language, is_header), language)


def _has_header(text: str) -> bool:
    """A sheet's cells may hold braces or lettered lines, so its header is looked for first."""
    start = text.lstrip()[:10_000]
    return layout_by_header(read_delimited(start, is_header)) is not None


def _read_sheets(sheets: list[Sheet], language: str) -> Reading:
    layouts = [layout_by_header(sheet) for sheet in sheets]
    if not any(layouts):
        layouts = [layout_by_shape(sheet) for sheet in sheets]
    found = [layout for layout in layouts if layout]
    if not found:
        raise FileRefused(
            _(
                "No questions were found. A spreadsheet needs columns headed “Question” and "
                "“Answer”. A text file must be GIFT, Aiken or Moodle XML."
            )
        )
    notes = [
        _("The column “%(title)s” was not read.") % {"title": excerpt(title)}
        for layout in found
        for title in layout.unread_titles()
    ]
    if not found[0].header:
        notes.append(_("There is no header, so the columns were told by their order. Check them."))
    name = found[0].program or _("Spreadsheet")
    reading = _checked(name, _sheet_items(sheets, layouts, language), language)
    return replace(reading, notes=tuple(dict.fromkeys(notes)))


def _sheet_items(
    sheets: list[Sheet], layouts: list[Layout | None], language: str
) -> Iterator[Entry | Skipped]:
    for sheet, layout in zip(sheets, layouts, strict=True):
        if layout:
            yield from read_rows(sheet, layout, language)
        else:
            where = _("sheet “%(sheet)s”") % {"sheet": sheet.name}
            yield Skipped(where, _("It has no columns headed “Question” and “Answer”."))


def _checked(name: str, found: Iterable[Entry | Skipped], language: str) -> Reading:
    items = list(islice(found, MAX_QUESTIONS + 1))
    if len(items) > MAX_QUESTIONS:
        raise FileRefused(
            _("This file has more than %(limit)s questions. Split it into smaller files.")
            % {"limit": MAX_QUESTIONS}
        )
    questions, skipped = [], []
    faulty_templates = 0
    for item in items:
        if isinstance(item, Skipped):
            skipped.append(item)
        elif faults := problems(item.question):
            reason = " ".join(_reason(fault) for fault in faults[:3])
            skipped.append(Skipped(item.where, reason, excerpt(item.question.prompt)))
            faulty_templates += bool(item.question.variables)
            if faulty_templates > MAX_FAULTY_TEMPLATES:
                raise FileRefused(
                    _("More than %(limit)s templates have faults. One is at %(where)s: %(reason)s")
                    % {"limit": MAX_FAULTY_TEMPLATES, "where": item.where, "reason": reason}
                )
        else:
            sets = tuple(name[:MAX_SET_NAME].strip() for name in item.sets)
            notes = tuple(dict.fromkeys(item.notes))
            questions.append(
                Entry(item.question, sets, item.language or language, item.where, notes)
            )
    return Reading(name, tuple(questions), tuple(skipped))


def _reason(problem: Problem) -> str:
    return f"{FIELD_NAMES[problem.field]}: {fault_words(problem)}"
