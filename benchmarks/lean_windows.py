"""Where a disc leans on a tower or on a leaner, by letting it go in the full simulation."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
from statistics import fmean

import numpy as np

from polarity.bots.motions import lean, lean_aim
from polarity.physics.disc_set import DiscSet
from polarity.physics.fingers import Fingers, tremor_waves
from polarity.physics.leaning import Stance, beside_a_stack
from polarity.physics.stack import Stack, standing
from polarity.physics.world import World
from polarity.rules.judging import FLATTEST_LEAN, STEEPEST_LEAN

PLAYED = 60
NEAREST, FARTHEST = 1.0, 2.5  # diameters
FIRST_TILTS, STEEP_TILTS = (30, 50), range(52, 89, 6)
A_LITTLE_STEEP, ON_ITS_RIM = 3, 89  # degrees

Window = list[Stance]
"""Neighbouring pivots at which a disc leans, the nearest first, each with its tilt at rest."""


def tower(disc_set: DiscSet, size: int) -> list[Stack]:
    return [standing(disc_set, tuple(range(size)), 0, 0)]


def leaner_on(disc_set: DiscSet, size: int, stance: Stance) -> list[Stack]:
    """A leaner at rest, then its support. Bearing 0 from the leaner is straight behind it."""
    world = World(disc_set, beside_a_stack(disc_set, size, stance))
    world.settle()
    return world.stacks()


def let_go(disc_set: DiscSet, scene: Sequence[Stack], bearing: float, at: Stance) -> float | None:
    """The tilt at which a disc that appears beside the scene's first stack leans on it."""
    aim = lean_aim(disc_set, scene[0].spot, bearing, *at)
    played = standing(disc_set, (PLAYED,), aim.x, aim.y, tilt=aim.tilt, heading=aim.heading)
    world = World(disc_set, [*scene, played])
    return None if world.gaps() else _tilt_at_rest(world, scene)


def place(
    disc_set: DiscSet,
    scene: Sequence[Stack],
    bearing: float,
    at: Stance,
    seed: int = 0,
    tremor: float = 0,
) -> float | None:
    """The same, when the fingers bring it in from above."""
    gesture = lean(disc_set, scene[0].spot, bearing, *at)
    world = World(disc_set, scene, capacity=PLAYED + 1)
    waves = tremor_waves(seed, tremor)
    fingers = Fingers.bring_in(world, (PLAYED,), True, gesture.path[0].aim, waves)
    for aim in gesture.aims():
        fingers.follow(aim)
    fingers.release()
    return _tilt_at_rest(world, scene)


def _tilt_at_rest(world: World, scene: Sequence[Stack]) -> float | None:
    world.settle()
    if world.touched():
        return None
    tilts = {stack.discs[0]: stack.tilt for stack in world.stacks()}
    undisturbed = all(
        (tilts[s.discs[0]] < FLATTEST_LEAN) == (s.tilt < FLATTEST_LEAN) for s in scene
    )
    leans = FLATTEST_LEAN <= tilts[PLAYED] <= STEEPEST_LEAN
    on_it = world.main_support(PLAYED) in scene[0].discs
    return tilts[PLAYED] if undisturbed and leans and on_it else None


def window(
    disc_set: DiscSet,
    scene: Sequence[Stack],
    bearing: float = 0,
    step: float = 0.5,
    how: Callable[..., float | None] = let_go,
) -> Window:
    """Coming in from far off, each release a little steeper than the last one came to rest."""
    attempt, found = partial(how, disc_set, scene, bearing), Window()
    farthest, nearest = (round(d * disc_set.diameter) for d in (FARTHEST, NEAREST))
    for pivot in np.arange(farthest, nearest, -step).tolist():
        tilts = (found[0].tilt + A_LITTLE_STEEP,) if found else FIRST_TILTS
        if tilt := next(filter(None, (attempt(Stance(pivot, each)) for each in tilts)), None):
            found.insert(0, Stance(pivot, tilt))
        elif found:
            break
    return found


def width(stances: Window) -> float:
    """From the first pivot to the last, which is on average a step less than the true width."""
    return stances[-1].pivot - stances[0].pivot if stances else 0


def middle(stances: Window) -> Stance:
    return stances[len(stances) // 2]


def grows_steeper_and_farther(windows: Sequence[Window]) -> bool:
    pivots, tilts = zip(*map(middle, windows), strict=True)
    return bool(np.all(np.diff(pivots) > 0) and np.all(np.diff(tilts) > 0))


def sure_share(disc_set: DiscSet, scene: Sequence[Stack], at: Stance, tries: int) -> float:
    """How often trembling fingers that aim there leave a leaner."""
    return fmean(bool(place(disc_set, scene, 0, at, seed, tremor=1)) for seed in range(tries))


def steepest_rest(disc_set: DiscSet, size: int, step: float = 1) -> float:
    """Of the discs let go steeply beside a tower, whatever the rules would call a lean.

    Those that stand on their rim, as they would with no magnet, do not count.
    """
    pivots = np.arange(NEAREST * disc_set.diameter, FARTHEST * disc_set.diameter, step).tolist()
    steepest = 0.0
    for start in product(pivots, STEEP_TILTS):
        world = World(disc_set, beside_a_stack(disc_set, size, Stance(*start)))
        world.settle()
        if not world.touched() and (tilt := world.stacks()[0].tilt) < ON_ITS_RIM:
            steepest = max(steepest, tilt)
    return steepest
