import json

import pytest

from classrooms.files.refusal import MAX_BYTES
from config.commands import board
from config.commands.output import Refusal
from config.commands.parser import build_parser
from games.boards.figures import figures_of
from games.rules.analysis import Flaw
from games.rules.board_file import Fault, board_to_json
from tests.games.rules.playing import MOLICEIRO, PUSS, SNAKES_AND_LADDERS


@pytest.fixture
def analyse(tmp_path, capsys):
    def run(content, *flags):
        file = tmp_path / "board.json"
        if content is not None:
            file.write_bytes(content)
        board.run(build_parser().parse_args(["board", "analyse", str(file), *flags]))
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_chutes_and_ladders_however_it_was_saved(analyse, encoding):
    result = json.loads(analyse(json.dumps(SNAKES_AND_LADDERS).encode(encoding), "--json"))
    assert round(result["expected_turns"], 3) == 39.225


@pytest.mark.parametrize(
    ("shipped", "words"), [(PUSS, "square 8: 31.3%"), (MOLICEIRO, "well (31)")]
)
def test_the_figures_in_words(analyse, shipped, words):
    assert words in analyse(json.dumps(board_to_json(shipped)).encode())


def test_the_figures_are_the_editors_even_with_many_pictures_in_the_file(analyse):
    exported = board_to_json(PUSS) | {"questions": {"padding": "x" * (MAX_BYTES // 2)}}
    result, shown = json.loads(analyse(json.dumps(exported).encode(), "--json")), figures_of(PUSS)
    assert result["expected_turns"] == shown.exact.expected_turns
    assert [(way["minutes"], way["questions_per_pupil"]) for way in result["simulated"]] == [
        (way.minutes, way.questions_per_pupil) for _name, way in shown.simulated
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot read"),
        (b"", "not JSON: line 1"),
        (b"[]", "wrong kind of value"),
        (b"[" * 100_000, "nested too deeply"),
        (b" " * (MAX_BYTES + 1), "larger than 20 MB"),
        (b'{"squares": 30, "jumps": {"4": 9, "4": 2}}', "'4' is given twice"),
        (b'{"squares": 30, "jumps": {"4": 99}}', 'square 4: "jumps" must be from 1 to 30'),
        (b'{"squares": 30, "dice": 2}', "trap a player for ever. Stuck on: 29"),
    ],
    ids=range(8),
)
def test_a_refusal_names_its_cause(analyse, content, cause):
    with pytest.raises(Refusal, match=cause):
        analyse(content)


def test_every_code_has_its_words():
    assert (set(board.FAULTS), set(board.FLAWS)) == (set(Fault), set(Flaw))
