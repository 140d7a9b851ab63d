"""From a roster's sheets to its pupils, with a reason for every row that is left out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from django.utils.translation import gettext as _

from classrooms.files.refusal import FileRefused
from classrooms.files.sheet import Row, Sheet, Skipped
from classrooms.files.tables import read_tables
from classrooms.files.text import fold
from classrooms.students.roster import headers, names
from classrooms.students.roster.given_names import starts_with_given_name
from classrooms.students.roster.headerless import names_without_header, opens_with_a_title
from classrooms.students.roster.headers import Column, Columns, Header

MAX_PUPILS = 10_000
_HEADER_WITHIN_ROWS = 30


@dataclass(frozen=True)
class Pupil:
    name: str
    # The child's class in the file. It only helps to pick one class, and is never stored.
    group: str = ""


@dataclass(frozen=True)
class Roster:
    pupils: tuple[Pupil, ...]
    skipped: tuple[Skipped, ...]
    notes: tuple[str, ...] = ()


def read_roster(data: bytes | str, language: str = "en") -> Roster:
    """Every pupil in the file's order. Two children with one name stay two."""
    sheets = read_tables(data, language, _is_plain_header)
    if sum(len(sheet.rows) for sheet in sheets) > MAX_PUPILS + _HEADER_WITHIN_ROWS:
        raise _too_many()
    headed = [(sheet, _find_header(sheet)) for sheet in sheets if sheet.rows]
    any_header = any(found for _sheet, found in headed)
    items: list[Pupil | Skipped] = []
    notes: list[str] = []
    for sheet, found in headed:
        where = _("sheet “%(sheet)s”") % {"sheet": sheet.name}
        if headers.means_adult(sheet.name):
            items.append(Skipped(where, _("This sheet lists adults, not pupils.")))
        elif found:
            items += _under_header(sheet, *found)
            notes += _doubts(sheet.rows[found[0]], found[1])
        elif sheet.name and not _may_hold_names(sheet, any_header):
            items.append(Skipped(where, _("This sheet has no column of names.")))
        else:
            items += islice(_without_header(sheet), 2 * MAX_PUPILS)
            if len(sheet.rows) > 1 and len(sheet.rows[-1].cells) > 1:
                notes.append(_("There is no header. Check that given names come before surnames."))
    pupils = tuple(item for item in items if isinstance(item, Pupil))
    if len(items) > MAX_PUPILS:
        raise _too_many()
    if not pupils and not any_header:
        raise FileRefused(
            _("No names were found. Put one name on each line, or head their column “Name”.")
        )
    skipped = tuple(item for item in items if isinstance(item, Skipped))
    return Roster(pupils, skipped, tuple(dict.fromkeys(notes)))


def _too_many() -> FileRefused:
    return FileRefused(
        _("This list has more than %(limit)s names. Split it into smaller files.")
        % {"limit": MAX_PUPILS}
    )


def _is_plain_header(cells: Sequence[str]) -> bool:
    # Split at its comma, "No;Surname, Name" would also seem to be a header.
    return bool(headers.read_header(cells)) and not any(";" in c or "\t" in c for c in cells)


def _find_header(sheet: Sheet) -> tuple[int, Header] | None:
    found = [
        (at, header)
        for at, row in enumerate(sheet.rows[:_HEADER_WITHIN_ROWS])
        if (header := headers.read_header(row.cells))
        and (not header.doubtful or header.known > 1 or (at == 0 and len(row.cells) == 1))
    ]
    if not found:
        return None
    # A title or a row of group names may hold a header's word too, but the header holds more.
    near = [each for each in found if each[0] <= found[0][0] + 5]
    return max(near, key=lambda each: each[1].known)


def _may_hold_names(sheet: Sheet, others_have_headers: bool) -> bool:
    found = [name for _row, name in names_without_header(sheet)]
    if others_have_headers:
        return 4 * sum(map(starts_with_given_name, found)) > len(found)
    prose = sum(name.endswith(".") or not names.looks_like_a_name(name) for name in found)
    return 2 * prose < len(found) and fold(sheet.name) not in ("notes", "notatki", "notas")


def _without_header(sheet: Sheet) -> Iterator[Pupil | Skipped]:
    for row, name in names_without_header(sheet):
        labels = [cell for cell in row.cells[1:20] if cell not in name]
        if row is sheet.rows[0] and opens_with_a_title(sheet):
            yield Skipped(sheet.place(row), _("A title or a total, not a name."), name[:60])
        elif any(" " not in label and headers.means_adult(label) for label in labels):
            yield Skipped(sheet.place(row), _("An adult, not a pupil."), names.without_extras(name))
        else:
            yield _pupil(sheet, row, name, {})


def _under_header(sheet: Sheet, start: int, header: Header) -> Iterator[Pupil | Skipped]:
    for row in sheet.rows[:start]:
        if starts_with_given_name(row.cells[0]):
            yield Skipped(sheet.place(row), _("This stands above the header."), row.cells[0][:60])
    rows = sheet.rows[start + 1 :]
    titles = {fold(cell) for cell in sheet.rows[start].cells}
    role_at = header.lists[0].get(Column.ROLE)
    roles_name_pupils = any(headers.means_pupil(row.cell(role_at)) for row in rows)
    numbered = bool(rows) and rows[0].cells[0].rstrip(".").isdigit()
    for row in rows:
        # Lists of several classes repeat the header, not always in one order.
        if fold(row.cells[-1]) in titles or fold(row.cells[0]) in titles - {""}:
            again = headers.read_header(row.cells)
            if again and not again.doubtful:
                header = again
                continue
        named = [(columns, name) for columns in header.lists if (name := _name(row, columns))]
        if not named:
            if any(map(names.could_be_a_name, row.cells)):
                yield Skipped(sheet.place(row), _("There is no name in this row."))
            continue
        for columns, name in named:
            # Microsoft's Teacher.csv has no column of roles, and a teacher signs below her list.
            if "teacher number" in titles or (numbered and headers.means_adult(row.cells[0])):
                yield Skipped(sheet.place(row), _("An adult, not a pupil."), name)
            elif reason := _why_not_a_pupil(row, columns, roles_name_pupils):
                yield Skipped(sheet.place(row), reason, name)
            elif names.is_total(row.cells[0]) and row is rows[-1]:
                yield Skipped(sheet.place(row), _("A title or a total, not a name."), row.cells[0])
            else:
                yield _pupil(sheet, row, _with_spilt_name(sheet, start, row, name), columns)


def _with_spilt_name(sheet: Sheet, start: int, row: Row, name: str) -> str:
    """Under a lone header, the comma of "Nowak, Anna" is not a separator."""
    if sheet.separator == "," and len(sheet.rows[start].cells) == 1 and len(row.cells) > 1:
        return ", ".join(cell for cell in row.cells if names.looks_like_a_name(cell))
    return name


def _name(row: Row, columns: Columns) -> str:
    def part(column: Column) -> str:
        cell = row.cell(columns.get(column))
        return cell if names.could_be_a_name(cell) else ""

    given, surname = part(Column.GIVEN), part(Column.SURNAME)
    whole = part(Column.FULL) or part(Column.PUPIL)
    if turned := part(Column.SURNAME_THEN_GIVEN):
        whole = names.given_name_first(names.without_extras(turned), surname_leads=True)
    if not (given or whole):
        given = part(Column.NICKNAME)
    if given and surname:
        whole = ""
    elif whole:
        # "Name" beside "Surname" holds only the given name, but may hold both.
        words = f" {fold(whole)} "
        given, surname = ("" if f" {fold(each)} " in words else each for each in (given, surname))
    if not (given or surname):
        return whole
    return " ".join(filter(None, (given, whole, surname))).replace(",", " ")


def _why_not_a_pupil(row: Row, columns: Columns, roles_name_pupils: bool) -> str:
    role, status = row.cell(columns.get(Column.ROLE)), row.cell(columns.get(Column.STATUS))
    if headers.means_adult(role) or (role and roles_name_pupils and not headers.means_pupil(role)):
        return _("The role is “%(role)s”, not a pupil.") % {"role": role[:40]}
    if headers.means_left(status):
        return _("The status is “%(status)s”, so this pupil has left.") % {"status": status[:40]}
    return ""


def _pupil(sheet: Sheet, row: Row, text: str, columns: Columns) -> Pupil | Skipped:
    name = names.without_extras(text)
    # "Rose Class" is a title in one cell, and a child under "First name" and "Surname".
    in_two_cells = all(row.cell(columns.get(at)).isalpha() for at in (Column.GIVEN, Column.SURNAME))
    if not in_two_cells and (names.is_total(text) or names.is_title(text)):
        return Skipped(sheet.place(row), _("A title or a total, not a name."), name[:60])
    if not names.could_be_a_name(name):
        return Skipped(sheet.place(row), _("There is no name in this row."))
    if len(name) > names.MAX_NAME_LENGTH:
        reason = _("This is longer than %(limit)s characters.") % {"limit": names.MAX_NAME_LENGTH}
        return Skipped(sheet.place(row), reason, name[:60])
    return Pupil(names.with_capitals(names.given_name_first(name)), _group(sheet, row, columns))


def _group(sheet: Sheet, row: Row, columns: Columns) -> str:
    """Year 3 and class A are "3 A", but class 3A needs no year."""
    year, group = (row.cell(columns.get(column)) for column in (Column.YEAR, Column.GROUP))
    whole = group if any(map(str.isdigit, group)) else f"{year} {group}"
    return " ".join(whole.split())[:40] or sheet.name


def _doubts(row: Row, header: Header) -> Iterator[str]:
    if header.has_only_surnames:
        yield _("Only surnames were found. Head the column of given names “First name”.")
    if "sourcedid" in map(fold, row.cells) and Column.ROLE not in header.lists[0]:
        yield _("This file does not say who is a pupil. Check that no adults are listed.")
