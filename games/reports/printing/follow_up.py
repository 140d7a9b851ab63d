"""A follow-up sheet for each pupil of a group, and an answer key for the teacher."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from io import BytesIO
from itertools import cycle, islice
from random import Random

from django.utils import translation
from django.utils.translation import gettext as _

from classrooms.files.pdf import Document
from classrooms.models import Teacher
from classrooms.students.models import Student
from games.boards.paper.maths_text import draw_line, line_height, maths_lines
from games.maths import Asked, Kind, Mistake, draw, figure_svg, shown_answer
from games.practice.answering import naming
from games.questions import bank
from games.questions.card import in_words
from games.questions.models import Picture
from games.reports.answers import key_of
from games.reports.groups import Group, Member
from games.reports.printing import layout
from games.reports.printing.layout import MUTED, paragraph

EXERCISES = 6
_DRAWS = 40
_FIGURE_WIDTH, _FIGURE_HEIGHT = 55.0, 29.0


@dataclass(frozen=True)
class Exercise:
    asked: Asked
    picture_id: int | None


@dataclass(frozen=True)
class Sheet:
    student: Student
    # One of the pupil's own questions, worked through.
    example: Exercise
    exercises: list[Exercise]


def follow_up_sheets(teacher: Teacher, group: Group) -> bytes:
    pdf = Document(group.name)
    sheets = [sheet_for(teacher, group, member) for member in group.members]
    for sheet in sheets:
        with translation.override(_language_of(sheet.student)):
            _print_sheet(pdf, sheet, group)
    _print_key(pdf, sheets, group)
    return pdf.to_bytes()


def sheet_for(teacher: Teacher, group: Group, member: Member) -> Sheet:
    """Questions that can show this mistake, up to a level above those that did. Reprints match."""
    attempts = [answer.attempt for answer in member.evidence]
    rng, language = Random(attempts[0].pk), _language_of(member.student)
    missed = [bank.find(teacher.pk, attempt.question_key, language) for attempt in attempts]
    hardest = max(attempt.level for attempt in attempts)
    near = [e for e in bank.pool(teacher.pk, group.topic, language, rng) if e.level <= hardest + 1]
    entries = {entry.key: entry for entry in (*missed, *near) if entry}
    example, *others = (Exercise(each.question, each.picture_id) for each in attempts)
    seen = {(example.asked.prompt, example.asked.figure)}
    drawn: list[tuple[int, Exercise]] = []
    for entry in islice(cycle(entries.values()), _DRAWS + len(entries)):
        asked = draw(entry.question, rng, language)
        if _mistake_in(asked, group) and (asked.prompt, asked.figure) not in seen:
            seen.add((asked.prompt, asked.figure))
            drawn.append((entry.level, Exercise(asked, entry.picture_id)))
        if len(drawn) == EXERCISES:
            break
    exercises = [exercise for _level, exercise in sorted(drawn, key=lambda each: each[0])]
    return Sheet(member.student, example, exercises or others or [example])


def _language_of(student: Student) -> str:
    return student.language or student.classroom.language


def _mistake_in(asked: Asked, group: Group) -> Mistake | None:
    return next((each for each in asked.mistakes if naming(each)[0] == group.mistake), None)


def _print_sheet(pdf: Document, sheet: Sheet, group: Group) -> None:
    layout.start_page(pdf, sheet.student.name, bank.topic_names([group.topic])[group.topic])
    asked = sheet.example.asked
    # A question that is its own only exercise is not worked through above itself.
    if sheet.example not in sheet.exercises:
        paragraph(pdf, _("Look at this one first"), 13, bold=True)
        working = [asked.worked, _("The answer: %(answer)s") % {"answer": key_of(asked)}]
        print_exercise(pdf, sheet.example, "", "\n".join(filter(None, working)))
        if (mistake := _mistake_in(asked, group)) and mistake.hint:
            trap = _("Did you think it was %(answer)s?") % {"answer": _wrong_answer(asked, mistake)}
            paragraph(pdf, f"{trap} {mistake.hint}", 11, bold=True)
    layout.heading(pdf, _("Your turn"))
    for place, exercise in enumerate(sheet.exercises, 1):
        print_exercise(pdf, exercise, f"{place}. ", _room_to_answer(exercise.asked))


def _room_to_answer(asked: Asked) -> str:
    blank = "_" * 18
    if asked.kind == Kind.MATCHING:
        lines = [f"{left}  {blank}" for left, _right in asked.pairs]
        return "\n".join([" | ".join(asked.options), *lines])
    if asked.options:
        return "\n".join(f"(   )  {in_words(asked.kind, option)}" for option in asked.options)
    return f"\n{blank} {asked.unit}"


def print_exercise(pdf: Document, exercise: Exercise, label: str, below: str) -> None:
    asked = exercise.asked
    drawings: list[str | bytes] = [figure_svg(asked.figure, asked.language)] if asked.figure else []
    if exercise.picture_id:
        pictures = Picture.objects.filter(pk=exercise.picture_id)
        drawings += [bytes(picture.content) for picture in pictures]
    layout.keep_room(pdf, _FIGURE_HEIGHT if drawings else 20)
    pdf.ln(2)
    top, page, margin = pdf.y, pdf.page, pdf.r_margin
    for place, drawing in enumerate(drawings, 1):
        box = pdf.w - margin - place * _FIGURE_WIDTH, top, _FIGURE_WIDTH, _FIGURE_HEIGHT
        if isinstance(drawing, str):
            pdf.draw_svg(drawing, *box)
        else:
            pdf.image(BytesIO(drawing), *box, keep_aspect_ratio=True)
    pdf.set_right_margin(margin + len(drawings) * _FIGURE_WIDTH)
    _maths(pdf, label + asked.prompt, 12)
    _maths(pdf, below, 11)
    pdf.set_right_margin(margin)
    if drawings and pdf.page == page:
        pdf.set_y(max(pdf.y, top + _FIGURE_HEIGHT))


def _maths(pdf: Document, text: str, size: float) -> None:
    """With its fractions stacked, as the pupil saw them on the tablet."""
    layout.set_type(pdf, size)
    for line in maths_lines(pdf, text, pdf.epw):
        height = line_height(pdf, line)
        layout.keep_room(pdf, height)
        top = pdf.y
        draw_line(pdf, line, pdf.l_margin + pdf.c_margin, top)
        pdf.set_y(top + height)


def _print_key(pdf: Document, sheets: Sequence[Sheet], group: Group) -> None:
    layout.start_page(pdf, _("Answer key"), group.name)
    if group.advice:
        paragraph(pdf, group.advice)
    paragraph(pdf, _("In brackets is the answer that shows the same mistake."), 10, colour=MUTED)
    for sheet in sheets:
        layout.heading(pdf, sheet.student.name)
        for place, exercise in enumerate(sheet.exercises, 1):
            paragraph(pdf, f"{place}.  {_key_line(exercise.asked, group)}")


def _key_line(asked: Asked, group: Group) -> str:
    mistake = _mistake_in(asked, group)
    return f"{key_of(asked)}   ({_wrong_answer(asked, mistake)})" if mistake else key_of(asked)


def _wrong_answer(asked: Asked, mistake: Mistake) -> str:
    if asked.kind != Kind.NUMBER:
        return in_words(asked.kind, mistake.answer)
    return shown_answer(replace(asked, answers=(mistake.answer,), up_to=""))
