"""Letting a bare position come to rest, and saying what became of each of its stacks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from polarity.physics.disc_set import DiscSet
from polarity.physics.errors import PhysicsError
from polarity.physics.stack import Stack, Vector
from polarity.physics.world import World
from polarity.rules.judging import is_flat

ALLOWED_OVERLAP = 0.1  # mm, so that a position rounded from a real rest is accepted


@dataclass(frozen=True)
class Fate:
    state: Literal["flat", "leaning", "touching", "out"]
    stack: Stack
    force: Vector
    torque: Vector
    """From the other magnets, at the start."""


@dataclass(frozen=True)
class Settled:
    settled: bool
    seconds: float
    fates: tuple[Fate, ...]


def settle_stacks(disc_set: DiscSet, stacks: Sequence[Stack]) -> Settled:
    world = World(disc_set, stacks)
    index_of = {stack.discs[0]: index for index, stack in enumerate(stacks)}
    for (first, second), gap in world.gaps().items():
        if gap < -ALLOWED_OVERLAP:
            raise PhysicsError(
                f"discs[{index_of[first]}] and discs[{index_of[second]}] overlap, "
                f"by {-gap:.1f} mm or more"
            )
    wrenches = [world.wrench(stack.discs[0]) for stack in stacks]
    settled = world.settle()

    poses = world.poses()
    rested = [
        Stack(
            stack.discs,
            tuple(poses[list(stack.discs), :3].mean(axis=0).tolist()),
            tuple(poses[stack.discs[0], 3:].tolist()),
        )
        for stack in stacks
    ]
    fates: dict[int, Fate] = {}
    for cluster in world.clusters():
        members = [index_of[disc] for disc in cluster if disc in index_of]
        out = all(rested[index].is_out(disc_set) for index in members)
        for index in members:
            alone: Literal["flat", "leaning"] = "flat" if is_flat(rested[index].tilt) else "leaning"
            state = "out" if out else "touching" if len(members) > 1 else alone
            fates[index] = Fate(state, rested[index], *wrenches[index])
    return Settled(settled, world.seconds, tuple(fates[index] for index in range(len(stacks))))
