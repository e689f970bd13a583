"""Bots as a user saves them, in a current folder that lasts for one test."""

import sys
from pathlib import Path

import pytest

# It resigns at its first turn, so that its games need next to no physics.
QUITTER = """\
import polarity

class Quitter:
    def act(self, view, seat, random):
        may = view.players[seat].may
        if "bet" in may:
            return polarity.PlaceBet(colour="white", number=4)
        if "choose_colour" in may:
            return polarity.ChooseColour(colour="white")
        return polarity.Approve() if "approve" in may else self.move(view, seat, random)

    def move(self, view, seat, random):
        return polarity.Resign()

class Passer(Quitter):
    def move(self, view, seat, random):
        return polarity.Pass()
"""


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield tmp_path
    for name, module in list(sys.modules.items()):
        if str(vars(module).get("__file__") if module else "").startswith(str(tmp_path)):
            del sys.modules[name]


def save(name, source):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(source, "utf-8")


def save_bot(body, name="mine.py"):
    """The class `Mine`, whose `act` begins on line 4 and has `body` from line 5."""
    lines = "".join(f"        {line}\n" for line in body.splitlines())
    head = "import ctypes, os, re, subprocess, sys, time, polarity\n\nclass Mine:\n"
    save(name, f"{head}    def act(self, view, seat, random):\n{lines}")
