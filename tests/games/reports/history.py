"""Sessions for reports to be about, and ways to read what the reports give back."""

import csv
import html
import io
import re
from random import Random

from openpyxl import load_workbook
from pypdf import PdfReader

from classrooms.sorting import by_name
from games.play.models import Player, Status
from games.practice import answering, asking
from games.questions import shipped
from games.reports.selection import Selection
from games.rules.board import Ask, Effect
from tests.factories import GameSessionFactory
from tests.games.practice.lessons import lesson_on, reply

AREA = "area-for-perimeter"


def area_name():
    return shipped.misconception(AREA, "en").name


def hold_session(classroom, absent=(), **facts):
    session = GameSessionFactory(classroom=classroom, **{"status": Status.ENDED, **facts})
    for pupil in classroom.students.all():
        Player.objects.create(session=session, student=pupil, attended=pupil not in absent)
    return session


def ask_by_key(session, pupil, key):
    return asking.ask_square(
        lesson_on(session),
        pupil and pupil.pk,
        "en",
        Random(session.attempts.count()),
        board="custom",
        square=2,
        ask=Ask(Effect(), Effect(), question=key),
        printed=False,
        at_stake=True,
    )


def give_area(session, pupil):
    key = min(
        key
        for key, question in shipped.questions("en").items()
        if question.variables and AREA in [mistake.code for mistake in question.mistakes]
    )
    attempt = ask_by_key(session, pupil, key)
    area = next(each.answer for each in attempt.question.mistakes if each.code == AREA)
    answering.close(reply(attempt, area))
    return attempt


def whole(classroom, **filters):
    return Selection(classroom.name, by_name(classroom.students.all()), **filters)


def content(response):
    assert response.status_code == 200
    return b"".join(response.streaming_content)


def workbook(response):
    return load_workbook(io.BytesIO(content(response)))


def csv_rows(response, separator=","):
    text = content(response).decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text), delimiter=separator))


def pdf_pages(response):
    pages = PdfReader(io.BytesIO(content(response))).pages
    return [" ".join(page.extract_text().split()) for page in pages]


def table_rows(response, kind):
    """The text of each cell in the body of the page's table of this class."""
    body = re.search(rf'<table class="{kind}.*?<tbody>(.*?)</tbody>', response.text, re.S)[1]
    return [
        [
            " ".join(html.unescape(re.sub("<.*?>", " ", cell)).split())
            for cell in re.findall(r"<t[dh]\b[^>]*>(.*?)</t[dh]>", row, re.S)
        ]
        for row in body.split("</tr>")[:-1]
    ]
