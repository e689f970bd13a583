"""Where round a support a disc would lean, among all the other pieces. Nothing is simulated."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from polarity.physics.disc_set import DiscSet
from polarity.physics.leaning import Stance
from polarity.physics.stack import Stack, edge_to_centre, standing
from polarity.physics.statics import pose, reserve_of
from polarity.physics.world import World

BEARINGS = 24
PIVOT_STEP = 1 / 28  # diameters
FARTHEST_PIVOT = 4  # diameters
LEEWAY = 6  # steps by which other pieces may move the range that a lone support has
FLATTEST, USUAL_TILT, STEEPEST, TILT_STEP = 15.0, 36.0, 66.0, 4.0  # degrees
NEIGHBOURHOOD = 3.5  # diameters within which a piece may be upset
LEAST_CUSHION = 1.08  # what a leaner's peak must keep, as it sways before it rests


@dataclass(frozen=True)
class Foothold:
    """Along one bearing from a support's centre, where a leaner's low edge can stand."""

    bearing: float
    nearest: float
    farthest: float
    tilt: float
    """Of a disc that stands in the middle of that range."""


class Survey:
    """Tries a disc of one colour here and there in a position."""

    def __init__(self, disc_set: DiscSet, stacks: Sequence[Stack], *, white_up: bool) -> None:
        self._set, self._stacks, self._white_up = disc_set, stacks, white_up
        self._disc = 1 + max(disc for stack in stacks for disc in stack.discs)
        world = self._world = World(disc_set, stacks, capacity=self._disc + 1)
        self._gripped = {stack for stack in stacks if world.is_gripped(stack.discs[0])}
        self._least_cushion = {
            stack: world.cushion(stack.discs[0]) - _spare_cushion(world, stack)
            for stack in stacks
            if len(stack.discs) == 1 and stack.tilt > FLATTEST / 3
        }
        world.add([standing(disc_set, (self._disc,), 10 * disc_set.circle, 0)])

    def footholds(self, support: Stack) -> list[Foothold]:
        steps = _steps_on_a_lone_stack(self._set, len(support.discs))
        bearings = (index * 360 / BEARINGS for index in range(BEARINGS))
        return [
            Foothold(bearing, run[0].pivot, run[-1].pivot, run[len(run) // 2].tilt)
            for bearing in bearings
            if len(run := self.longest_run(support, bearing, steps)) > 1
        ]

    def longest_run(self, support: Stack, bearing: float, steps: Iterable[int]) -> list[Stance]:
        """Of neighbouring pivots at which the disc leans."""
        stances: list[Stance | None] = []
        tilt = USUAL_TILT
        for step in steps:
            pivot = step * PIVOT_STEP * self._set.diameter
            balance = self._balance(support, bearing, Stance(pivot, tilt))
            tilt = balance.tilt if balance else tilt
            stances.append(balance if balance and self._holds(support, bearing, balance) else None)
        runs = ([stance for stance in run if stance] for _, run in groupby(stances, key=bool))
        return max(runs, key=len, default=[])

    def _balance(self, support: Stack, bearing: float, start: Stance) -> Stance | None:
        """Let the disc tip as its cushion tells it, until the moments change sign."""
        pivot, tilt = start
        if not self._has_room(self._leaner(support, bearing, start)):
            return None
        excess = self._excess(support, bearing, start)
        step = math.copysign(TILT_STEP, excess)
        while FLATTEST <= tilt + step <= STEEPEST:
            following = self._excess(support, bearing, Stance(pivot, tilt + step))
            if (following < 0) != (excess < 0):
                return Stance(pivot, tilt + step * excess / (excess - following))
            tilt, excess = tilt + step, following
        return None

    def _holds(self, support: Stack, bearing: float, stance: Stance) -> bool:
        """Whether the disc would stay so, and leave its neighbours as they are."""
        world, leaner = self._world, self._leaner(support, bearing, stance)
        pose(world, leaner)
        if leaner.is_out(self._set) or not world.is_gripped(self._disc):
            return False
        for other in self._stacks:
            if math.dist(other.spot, leaner.spot) < NEIGHBOURHOOD * self._set.diameter:
                disc = other.discs[0]
                if world.cushion(disc) < self._least_cushion.get(other, -math.inf):
                    return False
                if other in self._gripped and not world.is_gripped(disc):
                    return False
        return _spare_cushion(world, leaner) > 0

    def _has_room(self, leaner: Stack) -> bool:
        least = 0.95 * self._set.diameter
        return all(math.dist(leaner.spot, other.spot) > least for other in self._stacks)

    def _excess(self, support: Stack, bearing: float, stance: Stance) -> float:
        pose(self._world, self._leaner(support, bearing, stance))
        return self._world.cushion(self._disc) - 1

    def _leaner(self, support: Stack, bearing: float, stance: Stance) -> Stack:
        reach, angle = stance.pivot - edge_to_centre(self._set, stance.tilt), math.radians(bearing)
        return standing(
            self._set,
            (self._disc,),
            support.centre[0] + reach * math.cos(angle),
            support.centre[1] + reach * math.sin(angle),
            white_up=self._white_up,
            tilt=stance.tilt,
            heading=bearing + 180,
        )


def _spare_cushion(world: World, leaner: Stack) -> float:
    return 1 / (1 - reserve_of(world, leaner)) - LEAST_CUSHION


@lru_cache(maxsize=256)
def _steps_on_a_lone_stack(disc_set: DiscSet, size: int) -> range:
    """The pivots worth trying, in steps."""
    support = standing(disc_set, tuple(range(size)), 0, 0)
    everywhere = range(round(1 / PIVOT_STEP), round(FARTHEST_PIVOT / PIVOT_STEP))
    run = Survey(disc_set, [support], white_up=True).longest_run(support, 0, everywhere)
    if not run:
        return range(0)
    first, last = (round(run[end].pivot / disc_set.diameter / PIVOT_STEP) for end in (0, -1))
    return range(first - LEEWAY, last + LEEWAY + 1)
