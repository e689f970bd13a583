"""The master's judgement, against the rules' own ranking and against plain sense."""

from dataclasses import asdict, replace
from random import Random

import numpy as np
import pytest
from support.games import NAMES, started

from polarity.bots.judgement.bets import read_bets, sound_numbers
from polarity.bots.judgement.features import evidence_of, tells_of
from polarity.bots.judgement.forecast import fitted_weights
from polarity.bots.judgement.judge import Judge
from polarity.bots.judgement.position import position_of
from polarity.game.view import view_of
from polarity.rules.bets import Bet, Stake
from polarity.rules.house_rules import AS_WRITTEN
from polarity.rules.pieces import COLOURS, Group, Mat, Tower, opposite
from polarity.rules.ranking import finishers_of, rank
from polarity.rules.scoring import scoring_of

WEIGHTS = fitted_weights()


def random_games(players, **rules):
    """Made-up counts and bets on a real mat, perhaps after an elimination."""
    random, game = Random(players), started(players=players, **rules)
    for _ in range(40):
        towers = [Tower(random.choice(COLOURS), random.randint(2, 5)) for _ in range(3)]
        state = replace(
            game.state,
            seat=0,
            hands=tuple(random.randint(1, 4) for _ in range(players)),
            bets=tuple(random.choice(game.state.scoring.bets) for _ in range(players)),
            mat=replace(game.state.mat, towers=tuple(towers[: random.randint(0, 3)])),
            eliminated=random.choice([(), (), (1,)]),
        )
        yield replace(game, state=state)


def shares_in(game, state=None):
    """With every bet known."""
    judge = Judge(view_of(game, range(game.state.players)), 0, WEIGHTS)
    [shares] = judge.shares(state or game.state, game.board)
    return shares


@pytest.mark.parametrize(("players", "hand_cost"), [(3, 2), (3, 0), (5, 7)])
def test_at_the_end_the_chances_are_the_rules_own_result(players, hand_cost):
    for game in random_games(players, hand_cost=hand_cost):
        end = replace(game.state, phase="over", ending="turn_limit")
        result = rank(finishers_of(end, NAMES[:players]), end.mat.tower_discs, end.scoring)
        won = np.array([standing.rank == 1 for standing in result.players])
        assert shares_in(game, end) == pytest.approx(won / won.sum(), abs=1e-6)


@pytest.mark.parametrize("players", [3, 5])
def test_chances_add_up_to_one_and_favour_neither_colour(players):
    for game in random_games(players, elimination="skip"):
        state = replace(game.state, mat=replace(game.state.mat, groups=(Group(2),)))
        towers = tuple(Tower(opposite(tower.colour), tower.size) for tower in state.mat.towers)
        mirrored = replace(
            state,
            colour=opposite(state.colour),
            bets=tuple(Bet(opposite(bet.colour), bet.number) for bet in state.bets),
            mat=replace(state.mat, towers=towers),
        )
        shares = shares_in(replace(game, state=state, board=()))
        assert shares.sum() == pytest.approx(1)
        assert shares == pytest.approx(shares_in(replace(game, state=mirrored, board=())))
        assert not shares[list(state.eliminated)].any()


def chance(hands=(4, 4, 4), white=0, swing=0):
    """Of seat 0, which backs white and cannot see the other bets."""
    game = started()
    state = replace(game.state, bets=(Bet("white", 6),) * 3, hands=hands, seat=0)
    state = replace(state, mat=Mat(game.state.mat.bases, towers=(Tower("white", white),)))
    game = replace(game, state=replace(state, swings=((1, swing), (2, swing))))
    judge = Judge(view_of(game, [0]), 0, WEIGHTS)
    return judge.chance(judge.shares(game.state, game.board))


def test_a_smaller_hand_and_taller_towers_are_better():
    assert chance((2, 4, 4)) > chance((3, 4, 4)) > chance() > chance((5, 4, 4))
    assert chance(white=12) > chance(white=4) > chance()


def test_when_ahead_it_is_best_that_the_others_seem_to_back_the_other_colour():
    # With the largest hand, it would lose to another 6 on white.
    black, unread, white = (chance((5, 4, 4), white=12, swing=swing) for swing in (-9, 0, 9))
    assert black > unread > white


def test_a_seat_that_sent_discs_to_black_is_read_as_backing_black():
    game = started()
    view = view_of(replace(game, state=replace(game.state, swings=((1, -9),))), [0])
    guesses = read_bets(view, ["keen"] * 3, WEIGHTS)
    own, giver, idle = guesses.odds @ (guesses.backed > 0)
    assert (own, idle) == pytest.approx((1, 0.5))
    assert giver < 0.25


@pytest.mark.parametrize("players", [3, 5])
def test_the_bet_follows_the_scoring(players):
    written = scoring_of(players)
    assert sound_numbers(players, AS_WRITTEN, written, WEIGHTS)[6] > 0.8
    upside_down = replace(written, stakes=(Stake(4, 6, 0), Stake(5, 5, 1), Stake(6, 4, 2)))
    assert sound_numbers(players, AS_WRITTEN, upside_down, WEIGHTS)[4] > 0.8


def test_every_feature_has_a_fitted_weight_and_no_other_is_kept():
    game = started()
    position = position_of(game.state, game.board, game.setup.set, ["keen"] * 3)
    parts = evidence_of(position, np.ones((1, 3)))._asdict() | {"tells": tells_of(0, "keen")}
    fitted = {part: list(weights) for part, weights in asdict(WEIGHTS).items()}
    assert fitted == {part: list(features) for part, features in parts.items()}
