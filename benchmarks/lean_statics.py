"""Windows on towers from the forces alone, quick enough to screen thousands of sets."""

import math
from dataclasses import replace
from functools import lru_cache

import numba
import numpy as np

from polarity.physics.arrays import Floats, Records
from polarity.physics.disc_set import DiscSet
from polarity.physics.field import prepare
from polarity.physics.kernels.layout import GRAVITY
from polarity.physics.kernels.magnets import between
from polarity.physics.leaning import Stance

TALLEST = 8
PIVOTS = np.arange(1, 2.6, 1 / 70)  # diameters
TILTS = np.arange(6.0, 90)


@numba.njit  # type: ignore[untyped-decorator]
def _loads(specs: Records, table: Floats) -> Floats:
    """For each tower, pivot and tilt: the moment that raises the leaner, gravity's arm, the push
    outwards and upwards on the leaner, and the moment that tips the tower."""
    radius, thickness = specs[0].radius, specs[0].thickness
    loads = np.full((5, TALLEST, len(PIVOTS), len(TILTS)), np.nan)
    for i, pivot in enumerate(PIVOTS * 2 * radius):
        for j, tilt in enumerate(np.radians(TILTS)):
            sin, cos = math.sin(tilt), math.cos(tilt)
            if pivot - 2 * radius * cos < 0.8 * radius:
                continue  # The raised edge would be well over the tower.
            run, rise = radius * cos - thickness / 2 * sin, radius * sin + thickness / 2 * cos
            leaner = ((pivot - run, 0.0, rise), (sin, 0.0, cos), 1)
            raising = outwards = upwards = tipping = 0.0
            for level in range(TALLEST):
                height = (level + 0.5) * thickness
                disc = ((0.0, 0.0, height), (0.0, 0.0, 1.0), 1)
                force, torque, reaction = between(specs[0], table, disc, leaner)
                raising += torque[1] + force[2] * run + force[0] * rise
                outwards, upwards = outwards + force[0], upwards + force[2]
                tipping += reaction[1] - force[0] * height
                for k, load in enumerate((raising, run, outwards, upwards, tipping)):
                    loads[k, level, i, j] = load
    return loads


@lru_cache(maxsize=1)
def _loads_at_one_tesla(shape: DiscSet) -> Floats:
    return np.asarray(_loads(*prepare(shape)))


def static_windows(disc_set: DiscSet) -> list[list[Stance]]:
    """For towers of 1 to `TALLEST`, the stable balances at which the mat holds both pieces."""
    shape = replace(disc_set, remanence=1, friction=1)
    raising, run, outwards, upwards, tipping = _loads_at_one_tesla(shape)
    strength = disc_set.remanence**2 / (disc_set.mass / 1000 * GRAVITY)
    excess = strength * raising - run
    size, pivot, tilt = found = np.nonzero((excess[..., :-1] >= 0) & (excess[..., 1:] < 0))
    # In weights of one disc.
    under_leaner = 1 - strength * upwards[found]
    under_tower = size + 2 - under_leaner
    grip = disc_set.friction * np.minimum(under_leaner, under_tower)
    holds = strength * np.abs(outwards[found]) <= grip
    holds &= strength * np.abs(tipping[found]) < disc_set.radius / 1000 * under_tower
    windows = []
    for each in range(TALLEST):
        pivots, tilts = pivot[holds & (size == each)], tilt[holds & (size == each)]
        # Beside a tall tower there can be a second range, nearer in. The outer one is the window.
        outer = max(np.flatnonzero(np.diff(pivots) > 1) + 1, default=0)
        rows = zip(PIVOTS[pivots[outer:]] * disc_set.diameter, TILTS[tilts[outer:]], strict=True)
        windows.append([Stance(float(at), float(below) + 0.5) for at, below in rows])
    return windows
