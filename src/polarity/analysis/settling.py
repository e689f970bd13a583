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


class Layout:
    """Stacks as they were laid out. Each is named by its place in the list, as a scene names it."""

    def __init__(self, disc_set: DiscSet, stacks: Sequence[Stack]) -> None:
        """Raises PhysicsError if two overlap."""
        self.world = World(disc_set, stacks, capacity=1)
        self._index_of = {stack.discs[0]: index for index, stack in enumerate(stacks)}
        for pair, gap in self.world.gaps().items():
            if gap < -ALLOWED_OVERLAP:
                first, second = sorted(self._index_of[disc] for disc in pair)
                raise PhysicsError(
                    f"discs[{first}] and discs[{second}] overlap, by {-gap:.1f} mm or more"
                )

    def clusters(self) -> list[list[int]]:
        """The stacks, sorted into those that now touch."""
        return [
            [self._index_of[disc] for disc in cluster if disc in self._index_of]
            for cluster in self.world.clusters()
        ]


def settle_stacks(disc_set: DiscSet, stacks: Sequence[Stack]) -> Settled:
    layout = Layout(disc_set, stacks)
    world = layout.world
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
    for members in layout.clusters():
        out = all(rested[index].is_out(disc_set) for index in members)
        for index in members:
            alone: Literal["flat", "leaning"] = "flat" if is_flat(rested[index].tilt) else "leaning"
            state = "out" if out else "touching" if len(members) > 1 else alone
            fates[index] = Fate(state, rested[index], *wrenches[index])
    return Settled(settled, world.seconds, tuple(fates[index] for index in range(len(stacks))))
