import sys

import pytest
from support.command import run

from polarity.bots.roster import make_bot
from polarity.rules.errors import RuleError

SOURCE = """
import polarity

class Chatty:
    def act(self, view, seat, random):
        print("thinking")
        return polarity.bot("novice").act(view, seat, random)

class Raises:
    def act(self, view, seat, random):
        return 1 / 0

class Quits:
    def act(self, view, seat, random):
        raise SystemExit(0)

class Nonsense:
    def act(self, view, seat, random):
        return "e4"

class Illegal:
    def act(self, view, seat, random):
        return polarity.Approve()

class Idle:
    pass
"""
SMALL = ("--players", 3, "--seed", 1, "--rule", "discs=12", "--json")


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(SOURCE)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.delitem(sys.modules, "mine", raising=False)


def test_a_users_bot_plays_from_the_current_folder(capsys):
    result = run(capsys, "simulate", *SMALL, "--bots", "mine:Chatty,steady,steady").json()
    assert result["players"][0]["name"] == "Chatty 1"


@pytest.mark.parametrize(
    ("name", "named"),
    [
        ("mine:Raises", "raised ZeroDivisionError: division by zero (.*mine.py, line 11)"),
        ("mine:Quits", "raised SystemExit"),
        ("mine:Nonsense", "in seat 0 returned 'e4'"),
        ("mine:Illegal", "chose approve, and was refused"),
        ("mine:Idle", "has no method act"),
        ("mine:Missing", "has no attribute 'Missing'"),
        ("yours:Bot", "No module named 'yours'"),
        ("mine:", "module:Class"),
    ],
)
def test_a_broken_bot_gets_one_clear_message(capsys, name, named):
    message = run(capsys, "simulate", *SMALL, "--bots", name).refusal()
    assert all(part in message for part in named.split(".*"))


def test_a_bot_that_raises_in_a_worker_stops_the_playtest_clearly(capsys):
    options = ("--games", 4, "--out", "out", "--jobs", 2, "--bots", "mine:Raises")
    stopped = run(capsys, "playtest", *SMALL, *options)
    assert stopped.status == 2
    assert "mine:Raises in seat 0 raised ZeroDivisionError" in stopped.stderr.splitlines()[-1]


def test_a_room_or_a_record_can_never_name_code_to_run():
    with pytest.raises(RuleError, match="no bot"):
        make_bot("mine:Chatty")
    assert "mine" not in sys.modules
