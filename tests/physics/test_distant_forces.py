"""The forces that are kept from step to step, against the same worked out from nothing."""

import numpy as np
import pytest
from support.scenes import SET

from polarity.physics.stack import Stack, standing
from polarity.physics.world import World


def falling_discs(seed, pairs):
    """Each base has a disc to fall beside it, except the first two, which are stacked on."""
    random, stacks = np.random.default_rng(seed), []
    for pair in range(pairs):
        x, y = 110 * (pair % 6), 80 * (pair // 6)
        disc = standing(SET, (2 * pair + 1,), x - 40, y, tilt=random.uniform(20, 60))
        if pair < 2:
            disc = Stack(disc.discs, (x + random.normal(), y, 30), (0, 0, 1))
        stacks += [standing(SET, (2 * pair,), x, y), disc]
    return stacks


@pytest.mark.parametrize("pairs", [4, 36], ids=["few", "more than a batch"])
def test_they_stay_those_of_the_posted_poses_through_falls_and_snaps(pairs):
    world = World(SET, falling_discs(pairs, pairs), may_sleep=False)
    world.advance(0.3)
    kept = world.bodies.copy()
    assert np.count_nonzero(kept["count"] == 2) >= 2

    world.bodies["pos"], world.bodies["axis"] = kept["posted_pos"], kept["posted_axis"]
    world.refresh()
    there = kept["count"] > 0
    for name in ("cached_force", "cached_torque"):
        afresh = world.bodies[name][there]
        assert np.abs(kept[name][there] - afresh).max() < 1e-10 * np.abs(afresh).max()
