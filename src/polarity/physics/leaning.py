"""Where a disc leans on a lone stack: by static balance, and by letting it go."""

from collections.abc import Iterable
from typing import NamedTuple

from polarity.physics.disc_set import DiscSet
from polarity.physics.errors import WorkLimitError
from polarity.physics.stack import Stack, edge_to_centre, standing
from polarity.physics.world import World

LEANER = 0
TILTS = range(5, 71)  # Much steeper, and a thick disc stands on its rim with no magnet at all.


class Stance(NamedTuple):
    pivot: float
    """From the support's centre to the edge that the leaner stands on."""
    tilt: float


def beside_a_stack(disc_set: DiscSet, size: int, stance: Stance) -> list[Stack]:
    """A disc, numbered `LEANER`, facing a stack of `size` of its own colour."""
    x = stance.pivot - edge_to_centre(disc_set, stance.tilt)
    return [
        standing(disc_set, (LEANER,), x, 0, tilt=stance.tilt, heading=180),
        standing(disc_set, tuple(range(1, size + 1)), 0, 0),
    ]


def balanced_stance(disc_set: DiscSet, size: int, pivot: float) -> Stance | None:
    """Where the moments balance stably, and friction holds both pieces. Nothing is simulated."""
    above = None
    for tilt in reversed(TILTS):
        world = World(disc_set, beside_a_stack(disc_set, size, Stance(pivot, tilt)))
        if world.gaps():
            return None
        excess = world.cushion(LEANER) - 1
        if above is not None and above < 0 <= excess:
            stance = Stance(pivot, tilt + excess / (excess - above))
            world = World(disc_set, beside_a_stack(disc_set, size, stance))
            return stance if world.is_gripped(LEANER) and world.is_gripped(1) else None
        above = excess
    return None


def reached_stances(disc_set: DiscSet, size: int, starts: Iterable[Stance]) -> list[Stance]:
    """Where discs let go at `starts` come to lean, for those that do."""
    stances = []
    for start in starts:
        world = World(disc_set, beside_a_stack(disc_set, size, start))
        if world.gaps():
            continue
        try:
            world.settle()
        except WorkLimitError:
            continue
        if not world.touched():
            leaner, support = world.stacks()
            if TILTS[0] < leaner.tilt < TILTS[-1] and support.tilt < 1:
                apart = leaner.centre[0] - support.centre[0]
                stances.append(Stance(apart + edge_to_centre(disc_set, leaner.tilt), leaner.tilt))
    return stances
