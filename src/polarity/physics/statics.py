"""What holds a leaner up, from the forces alone. Nothing is simulated."""

import math
from collections.abc import Sequence

from polarity.physics.disc_set import DiscSet
from polarity.physics.field import MM
from polarity.physics.stack import Stack, edge_to_centre, standing
from polarity.physics.world import World

TILT_STEP = 3.0  # degrees
FLATTEST = 5.0


def pose(world: World, stack: Stack) -> None:
    """Put a body that is in the world somewhere else, and work out the forces again."""
    root = stack.discs[0]
    world.bodies["pos"][root] = [part * MM for part in stack.centre]
    world.bodies["axis"][root] = stack.axis
    world.refresh()


def tipped(disc_set: DiscSet, leaner: Stack, tilt: float) -> Stack:
    """The same disc at another tilt, on the same edge."""
    shift = edge_to_centre(disc_set, tilt) - edge_to_centre(disc_set, leaner.tilt)
    heading = math.radians(leaner.heading)
    x, y = (
        leaner.centre[0] + shift * math.cos(heading),
        leaner.centre[1] + shift * math.sin(heading),
    )
    return standing(
        disc_set, leaner.discs, x, y, white_up=leaner.white_up, tilt=tilt, heading=leaner.heading
    )


def reserve_of(world: World, leaner: Stack) -> float:
    """The share of the magnets' lift that a leaner can lose before no tilt holds it up.

    As it sags it comes nearer its support, and the cushion grows, up to a peak. Past that it falls.
    """
    disc, tilt = leaner.discs[0], leaner.tilt
    peak = world.cushion(disc)
    while (tilt := tilt - TILT_STEP) > FLATTEST:
        pose(world, tipped(world.disc_set, leaner, tilt))
        if (cushion := world.cushion(disc)) < peak:
            break
        peak = cushion
    pose(world, leaner)
    return 1 - 1 / max(peak, 1.0)


def reserves(disc_set: DiscSet, stacks: Sequence[Stack], leaners: Sequence[Stack]) -> list[float]:
    world = World(disc_set, stacks)
    return [reserve_of(world, leaner) for leaner in leaners]
