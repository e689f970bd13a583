"""Our stacks as magpylib's magnets. It meshes their volume, and shares no code with us."""

import math
from typing import Any

import magpylib
import numpy as np
from scipy.spatial.transform import Rotation

from polarity.physics.disc_set import DiscSet
from polarity.physics.stack import Stack
from polarity.physics.world import World

SOURCE = Stack((0,), (0, 0, 0), (0, 0, 1))
# Cells round, across and up a magnet. Within a diameter, the coarser mesh is itself 1% out.
MESH, CLOSE_MESH = (32, 14, 8), (72, 32, 14)


def magnets(disc_set: DiscSet, stack: Stack) -> list[Any]:
    turn, _ = Rotation.align_vectors([stack.axis], [(0, 0, 1)])
    return [
        magpylib.magnet.Cylinder(
            position=np.array(centre) / 1000,
            orientation=turn,
            dimension=(disc_set.magnet_diameter / 1000, disc_set.magnet_thickness / 1000),
            polarization=(0, 0, disc_set.remanence),
        )
        for centre in stack.disc_centres(disc_set)
    ]


def reference_wrench(disc_set: DiscSet, source: Stack, target: Stack) -> Any:
    """The force on `target`, and the torque about its centre."""
    is_close = math.dist(source.centre, target.centre) < disc_set.diameter
    each = magpylib.getFT(
        magnets(disc_set, source),
        magnets(disc_set, target),
        pivot=np.array(target.centre) / 1000,
        meshing=CLOSE_MESH if is_close else MESH,
        eps=1e-6,
        squeeze=False,
    )
    return np.sum(each, axis=(1, 2, 3))


def poses_from_contact(disc_set: DiscSet, seed: int, count: int = 7) -> list[Stack]:
    """In a random direction from `SOURCE` and at a random tilt, from touching it out to 150 mm."""
    line, axis = Rotation.random(2, random_state=seed).apply((0, 0, 1))

    def at(distance: float) -> Stack:
        return Stack((1,), tuple(distance * line), tuple(axis))

    clear = (d for d in np.arange(4, 150, 0.1) if not World(disc_set, [SOURCE, at(d)]).gaps(0))
    return [at(distance) for distance in np.geomspace(next(clear), 150, count)]
