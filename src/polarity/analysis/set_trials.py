"""Working out how a set is handled, by trying each kind of move on an empty mat."""

import math
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from polarity.analysis import lean_windows
from polarity.analysis.handling import Handling, LeanStart, PressStart, SupportStart, Tilts
from polarity.analysis.lean_windows import Window
from polarity.physics.balances import balances_on
from polarity.physics.disc_set import DiscSet
from polarity.physics.errors import WorkLimitError
from polarity.physics.fingers import Fingers, tremor_waves
from polarity.physics.gesture import Aim
from polarity.physics.stack import Stack, standing
from polarity.physics.world import World
from polarity.rules.judging import STEEPEST_LEAN, is_flat

UPRIGHT = 82.0  # degrees
TILT_MARGIN, FLATTEST = 10, 10  # degrees
JUMP_SHARE = 0.3  # of its weight, that a disc about to be dropped may pull a base up with
# In diameters.
CLEAR_OF_THE_CUSHION = 0.35
HIGHEST_PRESS, PRESS_A_TICK, HEADROOM = 2.0, 1 / 70, 0.6
ABOUT = (0.0, -0.1, 0.1)

SHALLOW = 0.85
HELD = 3


class _Press(NamedTuple):
    ahead: float
    falls_at: float
    """The height of the held disc when the leaner fell."""
    leeway: float
    """How much lower it could go before anything touched."""


@lru_cache(maxsize=64)
def handling_of(disc_set: DiscSet) -> Handling:
    windows = lean_windows.windows_on_stacks(disc_set)
    on_leaner = lean_windows.window_on_a_leaner(disc_set)
    usual, shallow = (lean_windows.leaner_and_base(disc_set, share) for share in (0.5, SHALLOW))
    to_base = -shallow[1].centre[0] if shallow else disc_set.diameter
    return Handling(
        tilts=_tilts(disc_set, windows),
        supports=tuple(
            SupportStart(size=size, **dict(_start(disc_set, window)))
            for size, window in windows.items()
        ),
        on_leaner=_start(disc_set, on_leaner) if on_leaner else None,
        upright_press=_best_press(disc_set, usual, UPRIGHT, disc_set.diameter / 2),
        flat_press=_best_press(disc_set, shallow, 0, to_base),
        drop_height=_drop_height(disc_set),
    )


def _start(disc_set: DiscSet, window: Window) -> LeanStart:
    nearest, farthest = (round(reach, 1) for reach in window.band)
    reach = round(farthest + CLEAR_OF_THE_CUSHION * disc_set.diameter, 1)
    return LeanStart(reach=reach, tilt=window.tilt, nearest=nearest, farthest=farthest)


def _tilts(disc_set: DiscSet, windows: dict[int, Window]) -> Tilts:
    """Round every tilt at which a disc balances, or is best let go."""
    tilts = [window.tilt for window in windows.values()]
    tilts += [s.tilt for size in windows for s in balances_on(disc_set, size)]
    lowest = 5 * math.floor((min(tilts, default=FLATTEST) - TILT_MARGIN / 2) / 5)
    highest = 5 * math.ceil((max(tilts, default=STEEPEST_LEAN) + TILT_MARGIN) / 5)
    return Tilts(lowest=max(lowest, FLATTEST), highest=min(highest, STEEPEST_LEAN - 5))


def _drop_height(disc_set: DiscSet) -> float:
    base = standing(disc_set, (1,), 0, 0)

    def pull(height: float) -> float:
        centre = (0.0, 0.0, 1.5 * disc_set.thickness + height)
        world = World(disc_set, [base, Stack((2,), centre, base.axis)])
        return world.wrench(1)[0][2] / world.weight(1)

    heights = (disc_set.diameter * tenths / 10 for tenths in count(5))
    return round(next(height for height in heights if pull(height) < JUMP_SHARE), 1)


def _best_press(disc_set: DiscSet, stacks: list[Stack], tilt: float, about: float) -> PressStart:
    """The one that leaves most height between the leaner falling and discs touching."""
    presses = []
    for ahead in (about + shift * disc_set.diameter for shift in ABOUT if stacks):
        aim = Aim(-ahead, 0, HIGHEST_PRESS * disc_set.diameter, tilt, 180)
        if heights := list(_heights_with_the_leaner_down(disc_set, stacks, aim)):
            presses.append(_Press(ahead, heights[0], heights[0] - heights[-1]))
    in_vain = _Press(about, _drop_height(disc_set), 0)
    best = max(presses, key=lambda press: press.leeway, default=in_vain)
    height = best.falls_at + HEADROOM * disc_set.diameter
    return PressStart(ahead=round(best.ahead, 1), tilt=tilt, height=round(height, 1))


def _heights_with_the_leaner_down(
    disc_set: DiscSet, stacks: list[Stack], aim: Aim
) -> Iterator[float]:
    """As a disc is lowered from `aim`, until something touches."""
    world = World(disc_set, stacks, capacity=HELD + 1)
    with suppress(WorkLimitError):
        fingers = Fingers.bring_in(world, (HELD,), True, aim, tremor_waves(0, 0))
        while aim.height > 0:
            fingers.follow(aim)
            if world.touched():
                return
            if world.height(HELD) < aim.height + disc_set.diameter / 10:
                if all(is_flat(s.tilt) for s in world.stacks() if HELD not in s.discs):
                    yield aim.height
                aim = aim._replace(height=aim.height - PRESS_A_TICK * disc_set.diameter)
