"""Many positions let go at once, across threads."""

from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor

from polarity.physics.disc_set import DiscSet
from polarity.physics.stack import Stack
from polarity.physics.world import World


def settle_all(
    disc_set: DiscSet, positions: Iterable[Sequence[Stack]], threads: int = 1
) -> list[World]:
    """Each position at rest. The results do not depend on the number of threads."""
    # Building a world holds the GIL and settling it does not, so one thread builds for the others.
    with ThreadPoolExecutor(threads) as pool:
        worlds = (World(disc_set, stacks) for stacks in positions)
        return list(pool.map(_settled, worlds))


def _settled(world: World) -> World:
    world.settle()
    return world
