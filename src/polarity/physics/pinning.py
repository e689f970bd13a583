"""Saving the work of moving pieces that are too far off to matter."""

import numpy as np

from polarity.physics.field import MM
from polarity.physics.world import World


def pin_beyond(world: World, disc: int, distance: float) -> None:
    """Until the next `refresh`, bodies over `distance` mm from a disc push but do not move."""
    bodies = world.bodies
    far = np.linalg.norm(bodies["pos"] - bodies["pos"][disc], axis=1) > distance * MM
    bodies["asleep"][far], bodies["tolerance"][far] = True, np.inf
    bodies["crowded"][far] = False
    bodies["vel"][far] = bodies["spin"][far] = 0
