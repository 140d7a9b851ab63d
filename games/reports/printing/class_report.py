"""The class on paper: its heat map, its counts and tomorrow's groups."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from fpdf import FontFace

from classrooms.files.pdf import Document
from classrooms.files.writers import Percent, Value
from classrooms.formatting import number, percent
from games.boards.paper.setting import wrapped
from games.reports import sheets
from games.reports.groups import Group
from games.reports.printing import layout
from games.reports.printing.layout import MUTED, paragraph, set_type, shortened
from games.reports.selection import Selection
from games.reports.tallies import Column, HeatMap, Row
from games.reports.wording import printed_scope

_NAME_WIDTH, _HEADER_HEIGHT, _ROW_HEIGHT = 48.0, 48.0, 5.6
_COLUMNS_A_PAGE, _WIDEST_COLUMN = 16, 34.0
# In narrower columns the names are set upright.
_ROOM_FOR_A_NAME, _NAME_LINES, _NAME_LINE = 22.0, 4, 3.5


def class_report(selection: Selection, heat: HeatMap, groups: Sequence[Group]) -> bytes:
    pdf = Document(selection.title)
    pdf.set_draw_color(layout.LINE)
    subtitle = printed_scope(selection)
    for first in range(0, len(heat.columns), _COLUMNS_A_PAGE):
        layout.start_page(pdf, selection.title, subtitle)
        paragraph(pdf, _("Level reached"), 13, bold=True)
        key = _("Darker is further on. A question mark means too few answers to tell.")
        if any(cell.pin or cell.cap for row in heat.rows for cell in row.cells.values()):
            key += " " + _("A star marks a level that is pinned or capped.")
        paragraph(pdf, key, 9, colour=MUTED)
        _heat_map(pdf, heat.columns[first : first + _COLUMNS_A_PAGE], heat.rows)
    layout.start_page(pdf, selection.title, subtitle)
    _counts(pdf, heat)
    if groups:
        layout.heading(pdf, _("Tomorrow's groups"))
    for group in groups:
        _group(pdf, group)
    return pdf.to_bytes()


def _heat_map(pdf: Document, columns: Sequence[Column], rows: Sequence[Row]) -> None:
    width = min((pdf.epw - _NAME_WIDTH) / len(columns), _WIDEST_COLUMN)
    _column_names(pdf, columns, width)
    for row in rows:
        if pdf.will_page_break(_ROW_HEIGHT):
            pdf.add_page()
            _column_names(pdf, columns, width)
        set_type(pdf, 9)
        pdf.cell(_NAME_WIDTH, _ROW_HEIGHT, shortened(pdf, row.student.name, _NAME_WIDTH), border=1)
        if row.why_empty:
            whole = width * len(columns)
            pdf.cell(whole, _ROW_HEIGHT, row.why_empty, border=1)
        for column in () if row.why_empty else columns:
            cell = row.cells.get(column.topic)
            shade = cell.shade if cell else 0
            pdf.set_fill_color(layout.SHADES[shade])
            pdf.set_text_color("#FFFFFF" if shade == len(layout.SHADES) - 1 else layout.INK)
            text = cell.text + ("*" if cell.pin or cell.cap else "") if cell else ""
            pdf.cell(width, _ROW_HEIGHT, text, border=1, align="C", fill=True)
        pdf.ln(_ROW_HEIGHT)


def _column_names(pdf: Document, columns: Sequence[Column], width: float) -> None:
    set_type(pdf, 8)
    upright = width < _ROOM_FOR_A_NAME
    bottom = pdf.y + (_HEADER_HEIGHT if upright else _NAME_LINES * _NAME_LINE)
    for place, column in enumerate(columns):
        left = pdf.l_margin + _NAME_WIDTH + place * width
        if upright:
            with pdf.rotation(90, left, bottom):
                pdf.set_xy(left, bottom)
                pdf.cell(_HEADER_HEIGHT, width, shortened(pdf, column.name, _HEADER_HEIGHT))
        else:
            lines = wrapped(pdf, column.name, width)[:_NAME_LINES]
            for above, line in enumerate(reversed(lines), 1):
                pdf.set_xy(left, bottom - above * _NAME_LINE)
                pdf.cell(width, _NAME_LINE, line, align="C")
    pdf.set_xy(pdf.l_margin, bottom)
    set_type(pdf, 8, colour=MUTED)
    pdf.cell(_NAME_WIDTH, _ROW_HEIGHT, _("Highest level"), align="R")
    for column in columns:
        pdf.cell(
            width, _ROW_HEIGHT, str(column.top_level) if column.top_level > 1 else "%", align="C"
        )
    pdf.ln(_ROW_HEIGHT)


def _counts(pdf: Document, heat: HeatMap) -> None:
    summary = sheets.summary(heat, [])
    # The groups, which are the sheet's last column, follow in full.
    header = summary.header[:-1]
    set_type(pdf, 8)
    pdf.set_fill_color("#FFFFFF")
    with pdf.table(
        col_widths=(2.2, *[1] * (len(header) - 1)),
        text_align=("LEFT", *["CENTER"] * (len(header) - 1)),
        line_height=4,
        padding=(0.7, 0.3),
        headings_style=FontFace(size_pt=7, fill_color=layout.SAND),
    ) as table:
        table.row(header)
        for row in summary.rows:
            table.row([_printed(value) for value in row[:-1]])


def _printed(value: Value) -> str:
    if isinstance(value, Percent):
        return percent(value.share)
    return number(value) if isinstance(value, int) else str(value or "")


def _group(pdf: Document, group: Group) -> None:
    layout.keep_room(pdf, 25)
    pdf.ln(2)
    paragraph(pdf, group.name, 11, bold=True)
    if group.advice:
        paragraph(pdf, group.advice, 9, colour=MUTED)
    for member in group.members:
        answer = member.evidence[0]
        line = _("%(pupil)s (%(times)d×): “%(question)s” Typed %(typed)s, not %(key)s.") % {
            "pupil": member.student.name,
            "times": member.times,
            "question": answer.in_full,
            "typed": answer.mistaken_try,
            "key": answer.key,
        }
        paragraph(pdf, line, 9)
