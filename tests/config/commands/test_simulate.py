import json

import pytest

from config.commands import simulate
from config.commands.output import Refusal
from config.commands.parser import build_parser


def run(line):
    simulate.run(build_parser().parse_args(["simulate", "--games", "5", *line.split()]))


@pytest.mark.parametrize("game", ["puss-in-boots", "moliceiro", "hats"])
def test_json_has_the_promised_keys(game, capsys):
    run(f"{game} --players 3 --mode practice --json")
    result = json.loads(capsys.readouterr().out)
    assert set(result) == {"mean_rounds", "win_share", "questions_per_player"}
    assert len(result["win_share"]) == 3
    assert result["questions_per_player"] > 1


def test_the_default_is_printed_and_in_words(capsys):
    run("moliceiro --players 8")
    assert "Questions a player: 0.00" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("puss-in-boots --players 5", "2 to 4 players"),
        ("moliceiro --players 1", "2 to 8 players"),
        ("hats --accuracy 75", "from 0 to 1"),
        ("hats --accuracy nan", "from 0 to 1"),
        ("hats --accuracy 0", "never ends"),
    ],
)
def test_a_refusal_names_its_cause(line, cause):
    with pytest.raises(Refusal, match=cause):
        run(line)
