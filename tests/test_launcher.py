import ast
import os
import sys
from types import SimpleNamespace

import pytest

import run
from tests.servers import PROJECT


@pytest.fixture
def calls(monkeypatch, tmp_path):
    """What the launcher runs, in a checkout with an empty environment."""
    made = []
    (tmp_path / "requirements").mkdir()
    for name in ("serve", "district", "test"):
        (tmp_path / "requirements" / f"{name}.txt").write_text(f"{name}==1")
    (tmp_path / ".venv").mkdir()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(run, "HERE", str(tmp_path))
    monkeypatch.setattr(run, "ENVIRONMENT", str(tmp_path / ".venv"))
    monkeypatch.setattr(run.subprocess, "call", lambda command, **_: made.append(command) or 0)
    monkeypatch.setattr(run, "hand_over", made.append)
    return made


def installed(calls):
    return [os.path.basename(command[-1]) for command in calls if "pip" in command]


def test_it_installs_once_and_again_only_when_the_pins_change(calls, tmp_path):
    run.main([])
    run.main([])
    assert installed(calls) == ["serve.txt"]
    assert sum("venv" in command for command in calls) == 1
    (tmp_path / "requirements" / "serve.txt").write_text("serve==2")
    run.main([])
    assert installed(calls) == ["serve.txt", "serve.txt"]


def test_a_failed_installation_says_so_and_is_tried_again(calls, monkeypatch):
    with monkeypatch.context() as offline:
        offline.setattr(run.subprocess, "call", lambda command, **_: "pip" in command)
        with pytest.raises(SystemExit, match="needs the internet"):
            run.main([])
    run.main([])
    assert installed(calls) == ["serve.txt"]


@pytest.mark.parametrize(
    ("typed", "ending"),
    [
        ([], ["config.commands", "serve"]),
        (["--port", "9000"], ["config.commands", "serve", "--port", "9000"]),
        (["demo"], ["config.commands", "demo"]),
        (["test", "-x"], ["pytest", "-x"]),
    ],
)
def test_arguments_pass_through(calls, typed, ending):
    run.main(list(typed))
    assert calls[-1][-len(ending) :] == ending


def test_an_old_python_can_read_it_and_is_told_what_is_needed(calls, monkeypatch):
    ast.parse((PROJECT / "run.py").read_text(encoding="utf-8"), feature_version=(3, 4))
    monkeypatch.setattr(run, "sys", SimpleNamespace(version_info=(3, 9, 0), exit=sys.exit))
    with pytest.raises(SystemExit, match=r"3\.11 or newer.*3\.9"):
        run.main([])
    assert calls == []
