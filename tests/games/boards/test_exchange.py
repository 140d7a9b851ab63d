import json
from argparse import Namespace
from dataclasses import replace

import pytest
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from config.commands import board as board_command
from games.boards import editing
from games.boards.figures import figures_of
from games.boards.models import CustomBoard
from games.questions import bank
from games.questions.models import BankQuestion, QuestionSet
from games.rules.board import Ask, Effect, Square
from tests.games.boards.conftest import make_set, write_question

ASK = Ask(Effect(by=2), Effect(wait=1))


def exported(client, custom):
    return client.get(reverse("boards:export", args=[custom.pk])).getvalue()


def upload(client, content):
    file = SimpleUploadedFile("Snakes.json", content)
    return client.post(reverse("boards:import"), {"file": file}, follow=True).text


@pytest.fixture
def with_questions(teacher, puss):
    fixed = write_question(teacher, "Ile nóg ma pająk?", "8")
    ours = make_set(teacher, "Legs", [write_question(teacher, "Legs of an ant?", "6")])
    board = editing.with_square(puss.board, 3, Square(ask=replace(ASK, question=fixed)))
    board = editing.with_square(board, 4, Square(ask=replace(ASK, question_set=ours.pk)))
    editing.store(puss, board)
    return puss


def test_a_board_goes_to_another_teacher_with_its_questions(owner, outsider, with_questions):
    upload(outsider, exported(owner, with_questions))
    theirs = CustomBoard.objects.exclude(pk=with_questions.pk).get()
    fixed, from_set = (theirs.board.special[number].ask for number in (3, 4))
    assert bank.find(theirs.teacher_id, fixed.question, "en").question.prompt == "Ile nóg ma pająk?"
    (item,) = theirs.teacher.question_sets.get(pk=from_set.question_set).items.all()
    assert bank.find(theirs.teacher_id, item.key, "en").question.answers == ("6",)
    original = with_questions.board
    rest = theirs.board.special | {number: original.special[number] for number in (3, 4)}
    assert replace(theirs.board, special=rest) == original


def test_importing_her_own_board_repeats_no_question(owner, teacher, with_questions):
    upload(owner, exported(owner, with_questions))
    again = teacher.boards.get(name="Our cat 2")
    assert again.board.special == with_questions.board.special
    assert (BankQuestion.objects.count(), QuestionSet.objects.count()) == (2, 1)


def test_the_command_gives_the_editors_figures(owner, with_questions, tmp_path, capsys):
    (tmp_path / "board.json").write_bytes(exported(owner, with_questions))
    board_command.run(Namespace(file=tmp_path / "board.json", json=True))
    printed, shown = json.loads(capsys.readouterr().out), figures_of(with_questions.board).exact
    assert printed["expected_turns"] == shown.expected_turns
    assert list(printed["landings"].values()) == list(shown.landings.values())
    assert list(printed["question_chances"].values()) == list(shown.question_chances.values())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_least_file_is_named_after_itself(owner, teacher, encoding):
    upload(owner, '{"squares": 100, "start": 0,\r\n"jumps": {"4": 14}}\r\n'.encode(encoding))
    custom = teacher.boards.get()
    assert (custom.name, custom.board.special) == ("Snakes", {4: Square(effect=Effect(go_to=14))})


def test_a_set_that_is_not_in_the_file_is_not_taken_for_one_of_hers(owner, teacher):
    ours = make_set(teacher, "Unrelated", [])
    board = {"squares": 30, "special": {"4": {"ask": {"question_set": ours.pk}}}}
    assert "not in your bank: 4." in upload(owner, json.dumps(board).encode())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"%PDF-1.4", "PDF"),
        (b'{"squares": 30,\n\n oops}', "line 3"),
        (b"[1]", "not a board"),
        (b"[" * 100_000, "not a board"),
        (b'{"squares": 30, "squares": 40}', "twice"),
        (b'{"squares": 30, "format": 2}', "newer release"),
        (b'{"squares": 500}', "from 20 to 120"),
        (b'{"squares": 30, "jumps": {"4": 31}}', "Square 4:"),
        (b'{"squares": 30, "dice": 2}', "stuck on: 29."),
        (b'{"squares": 30, "questions": {"questions": {"a": {}}}}', "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(owner, content, cause):
    page = upload(owner, content)
    assert cause in page.partition("Nothing was imported.")[2].partition("</p>")[0]
    assert not CustomBoard.objects.exists()


def test_a_refused_board_leaves_none_of_its_questions(owner, outsider, with_questions):
    whole = json.loads(exported(owner, with_questions)) | {"dice": 2}
    assert "Nothing was imported" in upload(outsider, json.dumps(whole).encode())
    assert BankQuestion.objects.count() == 2


def test_the_example_in_the_docs_is_imported_whole(owner, teacher):
    page = (settings.BASE_DIR / "docs" / "boards.md").read_text(encoding="utf-8")
    said = upload(owner, page.split("```json")[1].split("```")[0].encode())
    assert "Legs on two frogs?" in said
    assert teacher.question_sets.get(name="Pond").items.count() == 2
