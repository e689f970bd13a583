"""Compiling the kernels before play, rather than on the first move."""

from polarity.physics.disc_set import DiscSet
from polarity.physics.fingers import Fingers, tremor_waves
from polarity.physics.gesture import Aim
from polarity.physics.kernels.jit import CACHE_FOLDER
from polarity.physics.stack import standing
from polarity.physics.world import World


def is_compiled() -> bool:
    """Whether an earlier run left the kernels in the cache."""
    return any(CACHE_FOLDER.glob("**/stepping.advance*.nbi"))


def warm_up(disc_set: DiscSet) -> None:
    """Call every entry point that play needs."""
    world = World(disc_set, [standing(disc_set, (0,), 0, 0)], capacity=2)
    aim = Aim(3 * disc_set.diameter, 0, 0, 45, 180)
    Fingers.bring_in(world, (1,), True, aim, tremor_waves(0, 1)).follow(aim)
    world.main_support(1)
    world.poses()
    world.has_shifted(0.0)
