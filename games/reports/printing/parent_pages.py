"""A page for each child to take home, in the child's language. It names no other child."""

from collections.abc import Sequence

from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classrooms.files.pdf import Document
from classrooms.formatting import joined, percent
from games.practice.models import Outcome
from games.questions import bank
from games.reports.groups import Group
from games.reports.printing import layout
from games.reports.printing.layout import MUTED, paragraph, set_type, shortened
from games.reports.selection import Selection
from games.reports.tallies import SHADES, Cell, HeatMap, Row
from games.reports.wording import printed_scope

_MOST_SKILLS, _MOST_UNSURE, _MOST_MISTAKES = 32, 6, 2
# A longer list of skills is set in two columns, so that the page stays one page.
_ONE_COLUMN = 12
_ROW_HEIGHT, _STEPS_WIDTH = 8.0, 26.0
_LONGEST_EXAMPLE = 200


def parent_pages(selection: Selection, heat: HeatMap, groups: Sequence[Group]) -> bytes:
    pdf = Document(selection.title)
    pdf.set_draw_color(layout.MUTED)
    for row in heat.rows:
        student = row.student
        with translation.override(student.language or student.classroom.language):
            title = _("Maths practice: %(pupil)s") % {"pupil": student.name}
            subtitle = f"{student.classroom.name} · {printed_scope(selection)}"
            layout.start_page(pdf, title, subtitle)
            _effort(pdf, row)
            _skills(pdf, row)
            _next_steps(pdf, row, groups)
    if not heat.rows:
        layout.start_page(pdf, selection.title, _("This class has no pupils yet."))
    return pdf.to_bytes()


def _effort(pdf: Document, row: Row) -> None:
    tally = row.tally
    sentences = [
        _("We practise maths by playing board games."),
        ngettext(
            "Your child took part in %(count)d session.",
            "Your child took part in %(count)d sessions.",
            row.present,
        )
        % {"count": row.present},
    ]
    if row.absent:
        missed = ngettext(
            "Your child was away for %(count)d session.",
            "Your child was away for %(count)d sessions.",
            row.absent,
        )
        sentences.append(missed % {"count": row.absent})
    paragraph(pdf, " ".join(sentences))
    if not tally.answered:
        return
    pdf.ln(2)
    counts = _(
        "Questions answered: %(answered)d. Right first time: %(right)d. "
        "Right on the second try: %(second)d."
    )
    right, second = tally[Outcome.RIGHT], tally[Outcome.SECOND_TRY]
    paragraph(
        pdf, counts % {"answered": tally.answered, "right": right, "second": second}, bold=True
    )
    explanation = _(
        "Questions get harder as a child gets them right, so every child gets some wrong. "
        "The level in each skill says more than the number right."
    )
    paragraph(pdf, explanation, 10, colour=MUTED)


def _skills(pdf: Document, row: Row) -> None:
    names = bank.topic_names(row.cells)
    known = [topic for topic in names if row.cells[topic].level]
    most_practised = sorted(known, key=lambda topic: -row.cells[topic].tally.answered)
    listed = [topic for topic in known if topic in most_practised[:_MOST_SKILLS]]
    if listed:
        layout.heading(pdf, _("Level reached"))
    columns = 1 if len(listed) <= _ONE_COLUMN else 2
    width, top = pdf.epw / columns, pdf.y + 1
    for place, topic in enumerate(listed):
        down, across = divmod(place, columns)
        pdf.set_xy(pdf.l_margin + across * width, top + down * (_ROW_HEIGHT + 2 / columns))
        _skill(pdf, names[topic], row.cells[topic], width)
    if unsure := [name for topic, name in names.items() if topic not in known]:
        pdf.ln(2)
        begun = [*unsure[:_MOST_UNSURE], *(["…"] if len(unsure) > _MOST_UNSURE else [])]
        note = _("Too few answers to tell yet: %(skills)s") % {"skills": joined(begun)}
        paragraph(pdf, note, 10, colour=MUTED)


def _skill(pdf: Document, name: str, cell: Cell, width: float) -> None:
    left, top, level = pdf.x, pdf.y, cell.level or 0
    steps, filled = cell.top_level, level
    words = _("Level %(level)d of %(top)d")
    if cell.first_level and cell.first_level < level:
        words = _("Level %(level)d of %(top)d, up from %(first)d")
    words %= {"level": level, "top": cell.top_level, "first": cell.first_level}
    if cell.share is not None:
        steps, filled = SHADES, round(cell.share * SHADES)
        words = _("%(share)s right first time") % {"share": percent(cell.share)}
    step = _STEPS_WIDTH / steps
    for place in range(steps):
        pdf.set_fill_color(layout.SHADES[-1] if place < filled else "#FFFFFF")
        pdf.rect(left + 1 + place * step, top + 1.5, step * 0.85, 4.5, style="DF")
    room = width - _STEPS_WIDTH - 2
    pdf.set_xy(left + _STEPS_WIDTH + 2, top)
    set_type(pdf, 10, bold=True)
    pdf.cell(room, 4, shortened(pdf, name, room))
    pdf.set_xy(left + _STEPS_WIDTH + 2, top + 4)
    set_type(pdf, 9, colour=MUTED)
    pdf.cell(room, 4, words)
    pdf.set_xy(pdf.l_margin, top + _ROW_HEIGHT)


def _next_steps(pdf: Document, row: Row, groups: Sequence[Group]) -> None:
    own = [each for group in groups for each in group.members if each.student == row.student]
    habits = sorted((each for each in own if each.times > 1), key=lambda each: -each.times)
    if habits:
        layout.heading(pdf, _("What we are working on"))
    for member in habits[:_MOST_MISTAKES]:
        answer = min(member.evidence, key=lambda each: len(each.in_full))
        pdf.ln(1)
        paragraph(pdf, answer.mistake, 10, bold=True)
        if len(answer.in_full) <= _LONGEST_EXAMPLE:
            example = _("For example: “%(question)s” Your child put %(typed)s. It is %(key)s.")
            facts = {"question": answer.in_full, "typed": answer.mistaken_try, "key": answer.key}
            paragraph(pdf, example % facts, 10)
