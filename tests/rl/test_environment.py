import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from polarity import RuleError
from polarity.rl import env, menu
from polarity.rl.picture import FACES

# PettingZoo warns of masked observations in any environment but its own.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

SMALL = {"discs": 20, "tries": 2}


@pytest.mark.parametrize("rules", [SMALL, pytest.param(None, marks=pytest.mark.full)])
@pytest.mark.parametrize("players", [2, 3, 5])
def test_pettingzoos_own_checks_pass(players, rules):
    cycles = 15 if rules else 1000
    table = env(players, rules=rules, render_mode="rgb_array")
    api_test(table, num_cycles=cycles)
    seed_test(lambda: env(players, rules=rules), num_cycles=cycles)


def after_bets(*bets):
    table = env(3, render_mode="rgb_array")
    table.reset(seed=5)
    for bet in bets:
        table.step(bet)
    return table


@pytest.mark.parametrize("others", [(0,), (0, 1)])
def test_nobody_sees_anothers_bet(others):
    first, second = after_bets(0, *others), after_bets(5, *others)

    def same(agent):
        return all(
            map(np.array_equal, first.observe(agent).values(), second.observe(agent).values())
        )

    assert [same(agent) for agent in first.agents] == [False, True, True]
    assert np.array_equal(first.render(), second.render())


def test_the_picture_shows_the_red_disc_in_the_middle_of_the_bases():
    pixels = after_bets(0, 1, 2).render()
    assert "#" + bytes(pixels[240, 240]).hex() == FACES["red"]
    for face in ("white", "black"):
        assert (pixels == tuple(bytes.fromhex(FACES[face][1:]))).all(axis=2).sum() > 1000


def test_numbered_leans_play_a_game_out_and_the_winners_share_the_reward():
    table = env(3, rules={"discs": 12})
    table.reset(seed=2)
    rewards, ranks = {}, {}
    for agent in table.agent_iter(40):
        seen, rewards[agent], over, _, info = table.last()
        ranks[agent] = info.get("rank")
        table.step(None if over else int(np.flatnonzero(seen["action_mask"])[-1]))
    assert not table.agents
    assert sum(rewards.values()) == pytest.approx(1)
    assert [reward > 0 for reward in rewards.values()] == [rank == 1 for rank in ranks.values()]


def test_actions_keep_their_documented_numbers_and_a_masked_one_is_refused():
    starts = (menu.COLOUR, menu.WITHDRAW, menu.LIFT, menu.CONVERT, menu.DROP, menu.LEAN, menu.LAY)
    assert starts == (6, 8, 9, 61, 113, 165, 789)
    table = after_bets()
    with pytest.raises(RuleError, match="action_mask"):
        table.step(menu.LEAN)
    assert table.agent_selection == "player_0"
