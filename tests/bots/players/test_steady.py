import json
import os
import subprocess
import sys
from dataclasses import replace
from statistics import fmean

import pytest
from support.games import bot_game, started

from polarity.bots.players.steady import Steady
from polarity.bots.roster import bot_action
from polarity.game.acting import act
from polarity.game.model.actions import StandIn
from polarity.game.summary import summarise


@pytest.mark.parametrize(("players", "discs"), [(2, 16), (3, 21), (4, 18), (5, 20), (6, 18)])
def test_bots_finish_a_game_of_any_size(players, discs):
    summary = summarise(bot_game(players, discs=discs))
    assert summary["end"] == "empty_hand"
    assert summary["leans"] >= summary["turns"] / 2
    assert sum(summary["discs"].values()) == discs


def test_with_the_whole_set_a_bot_leans_converts_and_captures():
    wanted = {"leaned", "converted", "lifted", "captured"}
    for seed in range(8):  # A game can end before the mat is full enough to need a conversion.
        for entry in bot_game(3, seed, 52).log:
            if entry.outcome:
                held = entry.action.type == "play" and not entry.action.release
                converted = held and entry.outcome.faults == ("fell",)
                wanted.discard("converted" if converted else entry.outcome.verdict)
        if not wanted:
            break
    assert not wanted


def test_a_game_does_not_depend_on_the_process():
    command = [sys.executable, "-m", "polarity", "simulate", "--players", "3", "--json"]
    command += ["--seed", "1", "--rule", "discs=21"]
    for hash_seed in ("1", "2"):
        printed = subprocess.check_output(command, env={**os.environ, "PYTHONHASHSEED": hash_seed})
        assert json.loads(printed) == json.loads(json.dumps(summarise(bot_game())))


@pytest.mark.full
@pytest.mark.parametrize("players", [3, 5])
def test_twenty_whole_games_look_like_polarity(players):
    games = [summarise(bot_game(players, seed, 52)) for seed in range(20)]
    assert sum(game["end"] == "empty_hand" for game in games) >= 18
    assert sum(30 <= game["turns"] <= 120 for game in games) > 10
    assert sum(game["leans"] for game in games) >= 0.35 * sum(game["turns"] for game in games)
    assert 8 <= fmean(game["discs"]["in_towers"] for game in games) <= 30


def test_a_bot_sees_its_own_bet_alone_and_a_stand_in_sees_none(monkeypatch):
    seen = []
    monkeypatch.setattr(Steady, "act", lambda _, view, *__: seen.append(view))
    game = act(started(), None, StandIn(seat=1))
    bot_action(game, 1)
    bot = replace(game.players[1], bot="steady", stand_in=None)
    bot_action(replace(game, players=(game.players[0], bot, game.players[2])), 1)
    assert [[bool(player.bet) for player in view.players] for view in seen] == [
        [False, False, False],
        [False, True, False],
    ]
