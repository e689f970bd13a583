import math
from itertools import pairwise

from support.scenes import NO_TREMOR, SET, drop_at, flat, leaner, lower_over, situation

from polarity.game.referee.attempt import judge_gesture
from polarity.game.referee.slow_motion import LOOKS_A_FRAME, HighSpeedCamera

BASE = 1


def film(gesture):
    before, camera = situation(flat(120, 0), leaner((120, 0)), flat(-150, 0)), HighSpeedCamera()
    ruling = judge_gesture(before, gesture, NO_TREMOR, camera)
    assert ruling == judge_gesture(before, gesture, NO_TREMOR), "looking changed the outcome"
    return camera.take()


def longest_jump(looks):
    """Of the base, from one look to the next."""
    places = [
        stack.disc_centres(SET)[stack.discs.index(BASE)]
        for stacks in looks
        for stack in stacks
        if BASE in stack.discs
    ]
    return max(math.dist(a, b) for a, b in pairwise(places))


def test_a_snap_is_filled_in_with_poses_that_join_its_frames():
    frames = film(lower_over(120, 0, 15))
    assert {len(frame.between) for frame in frames} == {0, LOOKS_A_FRAME - 1}
    frames = [frames[0], *(frame for frame in frames if frame.between)]
    coarse = longest_jump(frame.stacks for frame in frames)
    fine = longest_jump(look for frame in frames for look in (*frame.between, frame.stacks))
    assert fine < 0.6 * coarse


def test_only_what_is_loose_and_quick_is_filled_in():
    frames = film(drop_at(0, 150))
    filled = [frame for frame in frames if frame.between]
    assert len(filled) < 10 < len(frames)
    assert not any(BASE in stack.discs for f in filled for look in f.between for stack in look)
