"""The aids' statics, against what the simulation does with the same discs."""

import math
from dataclasses import replace
from random import Random

import pytest
from support.games import bot_game
from support.scenes import SET, flat, judge, leaner, settled, situation, stacks

from polarity.bots.motions import lean
from polarity.game.model.board import stacks_of
from polarity.game.model.situation import Situation
from polarity.physics.footholds import BEARINGS, Survey
from polarity.physics.statics import reserves
from polarity.physics.world import World


def verdict(position, support, bearing, pivot, tilt):
    return judge(position, lean(SET, support.spot, bearing, pivot, tilt)).outcome.verdict


def surveyed(*pieces):
    """The footholds round the first piece."""
    position = situation(*pieces)
    support = position.board[1].stacks[0]
    survey = Survey(SET, stacks_of(position.board), white_up=True)
    return position, support, survey.footholds(support)


@pytest.mark.parametrize("pivot", [46, 48])
def test_a_leaner_falls_when_it_loses_its_reserve_and_not_before(pivot):
    rest = settled(flat(0, 0), leaner((0, 0), pivot=pivot, tilt=31)).stacks()
    [reserve] = reserves(SET, rest, rest[1:])

    def tilt_after_losing(share):
        now = rest
        for part in (0.5, 0.8, 0.95, 1):  # By degrees, or it would swing past its balance.
            weaker = replace(SET, remanence=SET.remanence * math.sqrt(1 - share * part))
            world = World(weaker, now)
            world.settle()
            now = world.stacks()
        return now[-1].tilt

    assert tilt_after_losing(reserve - 0.04) > 10
    assert tilt_after_losing(reserve + 0.04) < 1


@pytest.mark.parametrize("size", [1, 2])
def test_a_disc_leans_within_a_foothold_and_not_beyond_it(size):
    position, support, footholds = surveyed(flat(130, 0, size=size))
    assert len(footholds) == BEARINGS
    hold = footholds[5]
    pivots = (hold.nearest - 4, (hold.nearest + hold.farthest) / 2, hold.farthest + 4)
    verdicts = [verdict(position, support, hold.bearing, pivot, hold.tilt) for pivot in pivots]
    assert [each == "leaned" for each in verdicts] == [False, True, False]


def test_neighbours_take_footholds_away():
    position, support, footholds = surveyed(flat(130, 0), flat(130, 62, "black"))
    bearings = {hold.bearing for hold in footholds}
    assert 270 in bearings
    assert 90 not in bearings
    assert verdict(position, support, 90, 44, 35) != "leaned"


def test_a_tower_that_holds_no_leaner_has_no_foothold():
    position = stacks(flat(0, 0, size=3))
    assert Survey(SET, position, white_up=True).footholds(position[0]) == []


@pytest.mark.parametrize(
    ("discs", "tries"), [(21, 20), pytest.param(52, 200, marks=pytest.mark.full)]
)
def test_footholds_hold_in_the_positions_of_a_real_game(discs, tries):
    game, found = bot_game(discs=discs), []
    boards = [entry.board for entry in game.log if entry.outcome and not entry.outcome.mat.groups]
    for board, colour in zip(boards[2::3], ["white", "black"] * 99, strict=False):
        survey = Survey(SET, stacks_of(board), white_up=colour == "white")
        position = Situation(SET, game.state.rules, board, "lean", colour)
        for piece in board:
            if piece.kind in ("base", "tower") and piece.colour == colour:
                support = piece.stacks[0]
                found += [(position, support, hold) for hold in survey.footholds(support)]
    verdicts = [
        verdict(position, support, hold.bearing, (hold.nearest + hold.farthest) / 2, hold.tilt)
        for position, support, hold in Random(1).sample(found, min(tries, len(found)))
    ]
    print(f"{verdicts.count('leaned')} of {len(verdicts)} leaned")
    assert len(verdicts) >= tries / 2
    assert verdicts.count("leaned") >= 0.9 * len(verdicts)
