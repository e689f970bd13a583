"""Looks for a magnet with which discs lean on tall towers, and on a leaner (the Coup Gordon)."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from batches import settle_all

from polarity.physics.disc_set import DiscSet
from polarity.physics.leaning import LEANER, Stance, beside_a_stack, reached_stances
from polarity.physics.stack import Stack, edge_to_centre, standing
from polarity.physics.world import World

DEFAULT = DiscSet()
SHAPES = ((22, 4), (26, 5.5), (26, 2), (16, 4), (12, 5))  # magnets' diameter and thickness
MOMENTS = (1.0, 0.8, 0.63, 0.5)  # of the default's
SECOND = 2


def sets() -> Iterator[DiscSet]:
    for (diameter, thickness), moment in product(SHAPES, MOMENTS):
        volume = (diameter / 22) ** 2 * thickness / 4
        remanence = round(DEFAULT.remanence * moment / volume, 2)
        yield replace(
            DEFAULT, magnet_diameter=diameter, magnet_thickness=thickness, remanence=remanence
        )


def stances_on(disc_set: DiscSet, size: int) -> list[Stance]:
    starts = (Stance(pivot, tilt) for pivot in range(30, 64) for tilt in (35, 50, 62))
    return sorted(reached_stances(disc_set, size, starts))


def gordon_starts(disc_set: DiscSet, first: Stance) -> Iterator[list[Stack]]:
    """A second disc let go all round the back and sides of a leaner, facing it."""
    pair = beside_a_stack(disc_set, 1, first)
    for bearing, pivot, tilt in product(range(0, 100, 15), range(26, 54, 2), (20, 40, 60)):
        distance, angle = pivot - edge_to_centre(disc_set, tilt), math.radians(bearing)
        x, y = pair[0].centre[0] + distance * math.cos(angle), distance * math.sin(angle)
        stacks = [*pair, standing(disc_set, (SECOND,), x, y, tilt=tilt, heading=bearing + 180)]
        if not World(disc_set, stacks).gaps():
            yield stacks


def is_gordon(world: World) -> bool:
    if world.touched():
        return False
    first, _, second = world.stacks()
    both_lean = all(5 < stack.tilt < 80 and stack.white_up for stack in (first, second))
    return both_lean and world.main_support(SECOND) == LEANER


def main() -> None:
    print("magnet, remanence; width in mm of the window on 1 to 5 discs; Coups Gordon of tries")
    for disc_set in sets():
        stances = [stances_on(disc_set, size) for size in range(1, 6)]
        widths = [len({round(stance.pivot) for stance in each}) for each in stances]
        firsts = stances[0][:: max(1, len(stances[0]) // 3)]
        worlds = settle_all(disc_set, (s for f in firsts for s in gordon_starts(disc_set, f)), 2)
        shape = f"{disc_set.magnet_diameter:g} × {disc_set.magnet_thickness:g} mm"
        gordons = f"{sum(map(is_gordon, worlds))} of {len(worlds)}"
        print(f"{shape}, {disc_set.remanence} T; {widths}; {gordons}", flush=True)


if __name__ == "__main__":
    main()
