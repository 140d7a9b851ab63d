"""Our own layout: one question a row, holding every field."""

from collections.abc import Iterable

from classrooms.files.writers import Table, Value
from games.maths import Kind, stored_key
from games.questions.formats import cell_lists
from games.questions.formats.entry import Entry
from games.questions.formats.words import OUR_COLUMNS, Column, kind_word


def question_table(entries: Iterable[Entry], language: str) -> Table:
    header = [column.title(language) for column in OUR_COLUMNS]
    return Table("Carabas", header, (_row(entry, language) for entry in entries))


def _row(entry: Entry, language: str) -> list[Value]:
    question = entry.question
    write_key = _number if question.kind == Kind.NUMBER else cell_lists.escape
    cells: dict[Column, Value] = {
        Column.PROMPT: question.prompt,
        Column.ANSWER: "; ".join(write_key(answer, ";") for answer in question.answers),
        Column.OPTIONS: cell_lists.write_list(question.options),
        Column.KIND: kind_word(question.kind, language),
        Column.UNIT: question.unit,
        Column.HINT: question.hint,
        Column.WORKED: question.worked,
        Column.SKILL: question.skill,
        Column.LEVEL: question.level,
        Column.SETS: cell_lists.write_list(entry.sets),
        Column.PAIRS: cell_lists.write_pairs(question.pairs),
        Column.TOLERANCE: _number(question.tolerance),
        Column.UP_TO: _number(question.up_to),
        Column.FORM: question.form,
        Column.MISTAKES: "\n".join(
            cell_lists.write_mistake(write_key(each.answer, "|"), each)
            for each in question.mistakes
        ),
        Column.VARIABLES: cell_lists.write_variables(question.variables),
        Column.CONDITIONS: "\n".join(map(cell_lists.escape, question.conditions)),
        Column.FIGURE: question.figure,
        Column.FACE: question.face,
        Column.LANGUAGE: entry.language,
    }
    return [cells[column] for column in OUR_COLUMNS]


def _number(key: str, signs: str = "") -> str:
    """A thousands comma is escaped, or a Polish or Portuguese import would read a decimal."""
    return cell_lists.escape(key, signs + "," * (stored_key(key, "pl") != key))
