"""The numbers that moves start from, held against the referee."""

from dataclasses import replace

import pytest
from gauge_truth import open_boards
from support.steering import Steering

from polarity.analysis.lean_windows import leaner_and_base
from polarity.analysis.set_trials import SHALLOW, handling_of
from polarity.learning.positions import brought_to_rest, with_board
from polarity.physics.gesture import Aim
from polarity.physics.named_sets import CLASSIC, NAMED_SETS, THIN

each_set = pytest.mark.parametrize("disc_set", NAMED_SETS.values(), ids=NAMED_SETS)


def test_the_supports_depend_on_the_set():
    assert [support.size for support in handling_of(CLASSIC).supports] == [1, 2]
    assert [support.size for support in handling_of(THIN).supports][:5] == [1, 2, 3, 4, 5]


@each_set
def test_each_start_is_outside_its_window_and_within_the_tilts(disc_set):
    handling = handling_of(disc_set)
    for start in handling.supports:
        assert disc_set.diameter < start.nearest < start.farthest < start.reach
        assert handling.tilts.lowest < start.tilt < handling.tilts.highest


@each_set
@pytest.mark.parametrize(
    ("press", "shallowness"), [("upright_press", 0.5), ("flat_press", SHALLOW)]
)
def test_both_presses_convert(disc_set, press, shallowness):
    [game] = open_boards(disc_set, [1])
    pair = [
        replace(stack, centre=(stack.centre[0], -130, stack.centre[2]))
        for stack in leaner_and_base(disc_set, shallowness)
    ]
    board = brought_to_rest(disc_set, [game.board[0].stacks[0], *pair], [])
    fingers = Steering(with_board(game, board, "white"))
    fingers.press(board[2].stacks[0], getattr(fingers.handling, press))
    assert fingers.let_go(release=False).outcome.faults == ("fell",)


@each_set
@pytest.mark.parametrize("size", [1, 5])
def test_a_drop_lands_on_its_target_which_does_not_jump(disc_set, size):
    [game] = open_boards(disc_set, [size])
    height = size * disc_set.thickness + handling_of(disc_set).drop_height
    outcome = Steering(game).step(Aim(*game.board[1].spot, height), 25).let_go().outcome
    assert outcome.faults == ("touched",)
    assert [group.size for group in outcome.mat.groups] == [size + 1]


def test_a_set_that_cannot_lean_has_no_supports():
    handling = handling_of(replace(CLASSIC, remanence=0))
    assert (handling.supports, handling.on_leaner) == ((), None)
