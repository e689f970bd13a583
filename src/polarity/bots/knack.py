"""What a bot learns of a set before it plays, by trying things on an empty mat."""

from functools import lru_cache

from polarity.bots import motions
from polarity.physics.disc_set import DiscSet
from polarity.physics.errors import WorkLimitError
from polarity.physics.fingers import Fingers, tremor_waves
from polarity.physics.leaning import Stance, beside_a_stack, reached_stances
from polarity.physics.world import World
from polarity.rules.judging import is_flat

STEPS_A_DIAMETER, PIVOTS = 28, 80
RELEASE_TILT = 42
CONVERSION_REACHES = ((0.5, 0.65), (0.4, 0.55), (0.3, 0.45))  # diameters, the farthest first
HELD = 2


@lru_cache(maxsize=256)
def _stances(disc_set: DiscSet, size: int) -> list[Stance]:
    pivots = (disc_set.diameter * (1 + step / STEPS_A_DIAMETER) for step in range(PIVOTS))
    return reached_stances(disc_set, size, (Stance(pivot, RELEASE_TILT) for pivot in pivots))


def natural_stance(disc_set: DiscSet, size: int) -> Stance | None:
    """The middle of the range in which a disc leans on a lone stack."""
    stances = _stances(disc_set, size)
    return stances[len(stances) // 2] if stances else None


def is_delicate(disc_set: DiscSet, size: int) -> bool:
    """Whether that range is so narrow that only one of the pivots tried was in it."""
    return len(_stances(disc_set, size)) == 1


@lru_cache(maxsize=64)
def conversion_reach(disc_set: DiscSet) -> tuple[float, float]:
    """From how far to how far ahead of a leaner an upright disc fells it, and leaves its base."""
    sound = (reach for reach in CONVERSION_REACHES if all(_converts(disc_set, at) for at in reach))
    return next(sound, CONVERSION_REACHES[0])


def _converts(disc_set: DiscSet, ahead: float) -> bool:
    if (stance := natural_stance(disc_set, 1)) is None:
        return False
    leaner, base = beside_a_stack(disc_set, 1, stance)
    gesture = motions.convert(disc_set, leaner, True, ahead)
    world = World(disc_set, [leaner, base], capacity=HELD + 1)
    try:
        fingers = Fingers.bring_in(world, (HELD,), True, gesture.path[0].aim, tremor_waves(0, 0))
        for aim in gesture.aims():
            fingers.follow(aim)
        fingers.lift_away()
        world.settle()
    except WorkLimitError:
        return False
    return not world.touched() and all(is_flat(stack.tilt) for stack in world.stacks())
