"""How a set's disc can stand beside a lone stack, from the forces alone."""

from functools import lru_cache

from polarity.physics.disc_set import DiscSet
from polarity.physics.footholds import FARTHEST_PIVOT, PIVOT_STEP, Survey
from polarity.physics.leaning import Stance
from polarity.physics.stack import standing


@lru_cache(maxsize=1024)
def balances_on(disc_set: DiscSet, size: int) -> tuple[Stance, ...]:
    """The nearest and steepest first."""
    support = standing(disc_set, tuple(range(size)), 0, 0)
    steps = range(round(1 / PIVOT_STEP), round(FARTHEST_PIVOT / PIVOT_STEP))
    return tuple(Survey(disc_set, [support], white_up=True).longest_run(support, 0, steps))
