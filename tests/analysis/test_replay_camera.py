import pytest
from support.games import started

from polarity.analysis.replay import clip_of
from polarity.game.acting import act
from polarity.game.model.actions import Play
from polarity.game.model.board import stacks_of
from polarity.physics.gesture import FRAME, TICK


def clip_after(*strokes, release=False):
    """A disc is held high above the mat, and each stroke is its seconds and where it goes."""
    game = started()
    path = [(round(seconds / TICK), x, 0, 120, 30, 0) for seconds, x in [(TICK, 0), *strokes]]
    game = act(game, game.state.seat, Play(path=path, release=release))
    return game, clip_of(game).frames


def test_a_long_wait_is_shown_no_longer_than_a_short_one():
    _, short = clip_after((2, 0), (1, 20))
    _, long = clip_after((40, 0), (1, 20))
    assert len(long) == pytest.approx(len(short), abs=3)
    assert 1.8 < len(long) * FRAME < 4


def test_a_slow_move_is_shown_whole():
    _, frames = clip_after((6, 3))
    assert len(frames) * FRAME >= 6


def test_what_follows_a_long_wait_is_shown_to_its_end():
    game, frames = clip_after((40, 0), release=True)
    heights = [stack.centre[2] for frame in frames for stack in frame.stacks]
    assert any(20 < height < 100 for height in heights)
    shown = {stack.discs: stack.centre for frame in frames for stack in frame.stacks}
    for stack in stacks_of(game.board):
        assert shown[stack.discs] == pytest.approx(stack.centre, abs=0.05)
