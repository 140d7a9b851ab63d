import io
from argparse import Namespace

import pytest

from config.commands import password
from config.commands.output import Refusal
from tests.factories import PASSWORD, TeacherFactory

pytestmark = pytest.mark.django_db


@pytest.fixture
def reset(monkeypatch):
    def run(name, piped=b"", typed=()):
        stdin, answers = io.TextIOWrapper(io.BytesIO(piped), encoding="ascii"), iter(typed)
        monkeypatch.setattr(stdin, "isatty", lambda: bool(typed))
        monkeypatch.setattr("sys.stdin", stdin)
        monkeypatch.setattr(password, "getpass", lambda prompt: next(answers))
        password.run(Namespace(name=name))

    return run


@pytest.mark.parametrize(
    "given",
    [{"piped": "żółty kot w butach\r\nmore".encode()}, {"typed": ["żółty kot w butach"] * 2}],
)
def test_the_password_is_piped_or_typed_twice(reset, given):
    teacher = TeacherFactory(username="Żaneta Lis")
    reset("żaneta lis", **given)
    teacher.refresh_from_db()
    assert teacher.check_password("żółty kot w butach")


@pytest.mark.parametrize(
    ("name", "given", "cause"),
    [
        ("Rui", {}, "The teachers are: Ana"),
        ("Ana", {}, "no password was given"),
        ("Ana", {"piped": b"short\n"}, "too short"),
        ("Ana", {"piped": b"\xff\xfe long enough\n"}, "UTF-8"),
        ("Ana", {"typed": ["a cat in boots", "a cat in boats"]}, "not the same"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(reset, name, given, cause):
    teacher = TeacherFactory(username="Ana")
    with pytest.raises(Refusal, match=cause):
        reset(name, **given)
    teacher.refresh_from_db()
    assert teacher.check_password(PASSWORD)
