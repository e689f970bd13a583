"""A hint's grip, put back together as the page does it, is where the bot's gesture ends."""

import pytest
from gauge_truth import open_boards

from polarity.analysis.aids import hint_of
from polarity.bots import motions
from polarity.game.model.actions import Play
from polarity.learning.lessons import Laid, Lesson
from polarity.learning.positions import with_board
from polarity.physics.named_sets import THIN


@pytest.fixture(scope="module")
def game():
    """The tower is in line with the leaner and its base."""
    pieces = (Laid("white", 0, -125, beside="leaner"), Laid("white", -130, -125, size=3))
    return with_board(open_boards(THIN, [1])[0], Lesson(pieces, bool).board(THIN), "white")


def grip_for(game, gesture):
    return hint_of(game, Play.of(gesture), "expert").grip


@pytest.mark.parametrize(("piece", "bearing"), [(1, 180), (2, 0), (3, 180), (3, 10)])
def test_a_lean_names_its_support(game, piece, bearing):
    support = game.board[piece]
    grip = grip_for(game, motions.lean(THIN, support.spot, bearing, 57, 31))
    assert (grip.kind, grip.support_size) == ("lean", len(support.discs))
    assert (grip.support.x, grip.support.y) == support.spot
    assert (grip.bearing, grip.reach, grip.tilt) == pytest.approx((bearing, 57, 31), abs=0.2)


@pytest.mark.parametrize("same_colour", [True, False])
@pytest.mark.parametrize("ahead", [0.3, 0.65])
def test_a_conversion_names_its_leaner(game, same_colour, ahead):
    leaner = game.board[2].stacks[0]
    grip = grip_for(game, motions.convert(THIN, leaner, same_colour, ahead))
    assert (grip.kind, grip.reversed) == ("convert", not same_colour)
    assert (grip.leaner.x, grip.leaner.y) == leaner.spot
    assert grip.ahead == pytest.approx(ahead * THIN.diameter, abs=0.2)
    assert grip.highest > grip.height > 0


def test_a_drop_has_a_height_and_a_pass_no_grip(game):
    tower = game.board[3].stacks[0]
    drop = grip_for(game, motions.drop(THIN, tower, 1.5))
    assert (drop.kind, drop.height) == ("drop", pytest.approx(3 * 2.8 + 1.5 * 36, abs=0.1))
    assert (drop.spot.x, drop.spot.y) == pytest.approx(tower.spot, abs=0.1)
    assert grip_for(game, motions.withdraw(THIN)) is None
