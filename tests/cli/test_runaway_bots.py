"""A user's bot that hangs, crashes or writes where it should not."""

import json
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from support.command import run
from support.own_bots import QUITTER, own_folder, save, save_bot  # noqa: F401

TABLE = ("--players", "3", "--seed", "1", "--json")
FOLDER = ("--games", "3", "--out", "out")
HOLDS_THE_GIL = "ctypes.PyDLL(None).sleep(1000)"

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the bots call the C library")
full = pytest.mark.full


def last_words(capsys, *arguments):
    stopped = run(capsys, *arguments)
    assert (stopped.status, stopped.stdout) == (2, "")
    return stopped.stderr.splitlines()[-1]


def second_game_does(statement):
    """`Mine` sits in seat 0 in game 0. It does this, on line 22, only elsewhere."""
    mine = "class Mine(Quitter):\n    def move(self, view, seat, random):\n        import ctypes\n"
    ending = f"        if seat: {statement}\n        return polarity.Resign()\n"
    save("mine.py", f"{QUITTER}\n{mine}{ending}")
    return ("--bots", "mine:Mine,mine:Passer,mine:Passer")


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ("ctypes.string_at(0)", "crashed Python: Segmentation fault (*é.py, line 5)"),
        pytest.param("os._exit(0)", "ended the process, with status 0", marks=full),
        pytest.param("os.abort()", "crashed Python: Aborted (*é.py, line 5)", marks=full),
        pytest.param("os.kill(os.getpid(), 9)", "was killed 3 times", marks=full),
        pytest.param("while True: pass", "stopped after 3 s (*é.py, line 5)", marks=full),
    ],
)
def test_simulate_outlives_its_bot_and_says_what_it_did(capsys, body, named):
    save_bot(body, "é.py")
    message = last_words(capsys, "simulate", *TABLE, "--bots", "é:Mine", "--move-seconds", 3)
    assert all(part in message for part in ["bot é:Mine in seat 0", *named.split("*")]), message


@pytest.mark.parametrize(
    "where",
    [
        ("--jobs", 1),
        pytest.param(("--jobs", 2), marks=full),
        pytest.param(("--jobs", 1, "--ray", "local"), marks=full),
    ],
    ids=str,
)
def test_a_bot_stuck_in_native_code_is_named_and_the_games_before_are_kept(capsys, where):
    options = (*second_game_does(HOLDS_THE_GIL), *where, "--move-seconds", 2)
    message = last_words(capsys, "playtest", *TABLE, "--games", 2, "--out", "out", *options)
    assert message.startswith("Error: in game 1, the bot mine:Mine in seat 1 was stopped after 2 s")
    assert "mine.py, line 22)" in message
    assert [rows[0]["game"] for rows in map(json.loads, Path("out/games.jsonl").open())] == [0]  # noqa: SIM115


def test_a_game_whose_worker_is_killed_once_is_played_again(capsys):
    kill = "import os; os.path.exists('once') or (os.mkdir('once'), os.kill(os.getpid(), 9))"
    options = ("--games", 2, "--out", "out", "--jobs", 2, *second_game_does(kill))
    assert run(capsys, "playtest", *TABLE, *options).json()["games"] == 2
    assert Path("once").exists()


@full
def test_a_bot_that_hangs_as_it_loads_is_stopped_with_the_processes_that_it_started(capsys):
    child = "subprocess.Popen(['sleep', '1000'])"
    save(
        "mine.py", f"import subprocess\nc = {child}\nprint(c.pid, file=open('pid', 'w'))\nc.wait()"
    )
    bots = ("--bots", "mine:Mine,steady", "--move-seconds", 2)
    message = last_words(capsys, "tournament", *TABLE, *FOLDER, *bots)
    assert "the bot mine:Mine, while loading, was stopped after 2 s" in message
    assert "mine.py, line 4)" in message
    pid = int(Path("pid").read_text())
    assert not psutil.pid_exists(pid) or psutil.Process(pid).status() == psutil.STATUS_ZOMBIE


NOISE = """
import atexit, ctypes, os, sys
def noise():
    print("print")
    print("dunder", file=sys.__stdout__)
    os.write(1, b"write\\n")
    os.system("echo child")
    ctypes.CDLL(None).puts(b"puts")
noise()
atexit.register(noise)
class Noisy(Quitter):
    def move(self, *_):
        noise()
        return polarity.Resign()
"""


@pytest.mark.parametrize(
    "command",
    [
        ("simulate",),
        pytest.param(("playtest", *FOLDER, "--jobs", "1"), marks=full),
        pytest.param(("tournament", *FOLDER, "--jobs", "2"), marks=full),
    ],
    ids=lambda command: command[0],
)
def test_whatever_a_bot_writes_and_whatever_its_file_is_called_the_json_is_clean(command):
    for module in ("random", "signal"):
        save(f"{module}.py", QUITTER + NOISE)
    bots = ("--bots", "random:Noisy,signal:Noisy,random.py:Passer")
    done = subprocess.run(
        [sys.executable, "-m", "polarity", *command, *TABLE, *bots], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["seed"] == 1
    assert {"print", "dunder", "write", "child", "puts"} <= set(done.stderr.split())


@full
def test_a_bot_can_be_stepped_through_with_the_debugger(monkeypatch):
    monkeypatch.delenv("PYTHONBREAKPOINT", raising=False)  # An earlier test's Ray may have set it.
    save("mine.py", f"{QUITTER}\nbreakpoint()\n")
    options = ("--bots", "mine:Quitter", "--move-seconds", "0")
    done = subprocess.run(
        [sys.executable, "-m", "polarity", "simulate", *TABLE, *options],
        input="p 6 * 7\ncontinue\n",
        capture_output=True,
        text=True,
    )
    assert "(Pdb) 42" in done.stderr, done.stderr
    assert json.loads(done.stdout)["seed"] == 1
