import math

import pytest
from support.scenes import NO_TREMOR, SET, drop_at, flat, leaner, lower_over, situation

from polarity.game.model.board import stacks_of
from polarity.game.referee.attempt import judge_gesture
from polarity.game.referee.film import Camera


def places(stacks):
    return {disc: at for s in stacks for disc, at in zip(s.discs, s.disc_centres(SET), strict=True)}


@pytest.mark.parametrize(
    "gesture",
    [drop_at(0, 150), drop_at(120, 0, 55), lower_over(120, 0, 15)],
    ids=["miss", "pile", "snap"],
)
def test_the_frames_add_up_to_the_board_and_leave_out_what_is_still(gesture):
    before, camera = situation(flat(120, 0), leaner((120, 0)), flat(-150, 0)), Camera()
    after = places(stacks_of(judge_gesture(before, gesture, NO_TREMOR, camera).board))
    shown, frames = places(stacks_of(before.board)), camera.take()
    for frame in frames:
        shown = {disc: at for disc, at in shown.items() if disc not in frame.gone}
        shown |= places(frame.stacks)
    assert shown.keys() == after.keys()
    assert max(math.dist(shown[disc], after[disc]) for disc in after) < 0.05
    assert sum(3 in stack.discs for frame in frames for stack in frame.stacks) == 1
