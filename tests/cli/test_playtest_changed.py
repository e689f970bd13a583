"""A playtest that is run again after its bots or the physics have changed."""

import json
import shutil
from dataclasses import replace

import pytest
from support.command import run
from support.own_bots import QUITTER

from polarity.bots.players.steady import Steady
from polarity.game.model.actions import PlaceBet
from polarity.lab.plan import Plan

BOT = QUITTER + "\nclass Mine(Quitter):\n    {}\n"


@pytest.fixture
def playtest(tmp_path, monkeypatch, capsys):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")  # Edits come within a second.

    def playtest(*options, games=1, mine=None):
        if mine:
            (tmp_path / "edited_bot.py").write_text(BOT.format(mine))
            options = (*options, "--bots", "edited_bot:Mine")
        settings = ("--players", 3, "--seed", 1, "--rule", "discs=9", "--jobs", 1, "--json")
        out = tmp_path / "out"
        return run(capsys, "playtest", *settings, "--games", games, "--out", out, *options)

    return playtest


def test_an_edited_bot_is_refused_once_it_has_played(playtest, tmp_path):
    assert "raised" in playtest(mine="def act(self, *_): 1 / 0").stderr
    assert playtest(mine="level = 1").json()["games"] == 1
    assert "edited_bot:Mine has been edited" in playtest(mine="level = 2", games=2).refusal()
    assert playtest(mine="level = 1  # as it was", games=2).json()["games"] == 2

    settings = json.loads((tmp_path / "out/settings.json").read_text())
    del settings["bot_code"]  # as in a folder of the first release
    (tmp_path / "out/settings.json").write_text(json.dumps(settings))
    assert playtest(mine="level = 1", games=2).json()["games"] == 2


def test_nothing_is_said_when_nothing_has_changed(playtest, tmp_path):
    playtest()
    assert "Warning" not in playtest("--rule", "hand_cost=2", games=2).stderr
    shutil.rmtree(tmp_path / "out/records")
    again = playtest(games=2)
    assert (again.status, "Warning" in again.stderr) == (0, False)


def another_bet(monkeypatch):
    usual = Steady.act

    def act(*arguments):
        action = usual(*arguments)
        return PlaceBet(colour="white", number=4) if isinstance(action, PlaceBet) else action

    monkeypatch.setattr(Steady, "act", act)


def slightly_heavier_discs(monkeypatch):
    usual = Plan.setup_of

    def setup_of(plan, game):
        return usual(plan, game).model_copy(update={"set": replace(plan.set, mass=9.05)})

    monkeypatch.setattr(Plan, "setup_of", setup_of)


@pytest.mark.parametrize("change", [another_bet, slightly_heavier_discs])
def test_a_change_in_the_built_in_bots_or_the_physics_is_told(playtest, monkeypatch, change):
    playtest()
    change(monkeypatch)
    again = playtest()
    assert (again.status, "game 0 no longer plays as it was saved" in again.stderr) == (0, True)
