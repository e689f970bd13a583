"""A seed gives the game that it gave in the release.

Processors round differently and a snap magnifies that, so long games are compared only as far as
their first try.
"""

import pytest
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
