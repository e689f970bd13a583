"""A seed gives the game that it gave in the release.

Processors round differently and a snap magnifies that, so stored games are compared only as far
as their first try. Whole games are compared with the release itself, on this processor.
"""

import subprocess

import pytest
from against_release import PROJECT, RELEASE, ask, player, source_of
from support.command import run
from support.released import answered, assert_kept

import polarity

ONE_NOTCH = 0.11  # Aims are rounded to a tenth of a millimetre or degree.


@pytest.mark.parametrize("released", answered("seeded"), ids="{0[players]}-{0[bot]}".format)
def test_the_draws_the_bets_and_the_first_move_are_the_same(released):
    game = polarity.Game(players=released["players"], seed=released["seed"])
    for step in released["actions"]:
        seat = game.waiting_for[0]
        action = game.ask(seat, released["bot"])
        assert_kept({"seat": seat, "action": action.model_dump(mode="json")}, step, ONE_NOTCH)
        view = game.act(seat, action)
    assert (view.drawn, view.red_face) == (released["drawn"], released["red_face"])
    assert view.last.verdict == released["verdict"]


def test_a_short_game_without_a_fault_is_the_same_to_its_end(capsys):
    now = run(capsys, "simulate", "--players", 3, "--seed", 11, "--rule", "discs=15", "--json")
    assert_kept(now.json(), answered("record"))


@pytest.mark.full
def test_whole_games_are_the_same_board_for_board():
    if subprocess.run(["git", "cat-file", "-e", RELEASE], cwd=PROJECT).returncode:
        pytest.skip("needs the project's history")
    setup = {"players": 3, "bot": "steady"}
    with player(source_of(RELEASE, setup)) as released, player(PROJECT / "src") as today:
        for seed in range(5):
            (_, then), (_, now) = (ask(side, setup | {"seed": seed}) for side in (released, today))
            assert now == then, f"seed {seed}"
