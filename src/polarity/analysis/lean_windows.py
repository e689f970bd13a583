"""Where a set's discs lean on each kind of support, found once by trying on an empty mat."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from polarity.analysis.band_search import Band, BandSearch, width_of
from polarity.analysis.release_trial import ReleaseTrials
from polarity.game.model.board import Captured, sort_into_pieces
from polarity.game.model.situation import Situation
from polarity.physics.balances import balances_on
from polarity.physics.disc_set import DiscSet
from polarity.physics.gesture import Aim
from polarity.physics.stack import Stack, edge_to_centre, standing
from polarity.physics.world import World
from polarity.rules.house_rules import AS_WRITTEN

STEEPER = (0, 5, 10)  # degrees above its balance, that a disc is tried at
TALLEST = 12


class Window(NamedTuple):
    """The tilt that leaves most room for error, and the reaches that then lean."""

    tilt: float
    band: Band


@lru_cache(maxsize=64)
def windows_on_stacks(disc_set: DiscSet) -> dict[int, Window]:
    """For each size of base or tower that holds a leaner."""
    windows: dict[int, Window] = {}
    for size in count(1):
        stances = balances_on(disc_set, size)
        if stances:
            middle = stances[len(stances) // 2]
            tilts = (round(middle.tilt) + more for more in STEEPER)
            guess = (stances[0].pivot, stances[-1].pivot)
            if window := _widest(disc_set, [_stack_of(disc_set, size)], tilts, guess):
                windows[size] = window
        if size == TALLEST or size >= max(windows, default=1) + 2:
            break
    return windows


@lru_cache(maxsize=64)
def window_on_a_leaner(disc_set: DiscSet) -> Window | None:
    """Straight behind a disc that leans on a base."""
    on_a_base = windows_on_stacks(disc_set).get(1)
    if on_a_base is None:
        return None
    tilts = (on_a_base.tilt + more for more in (-5, 0, 5, 10))
    narrow_guess = (on_a_base.band[0], on_a_base.band[0])
    return _widest(disc_set, leaner_and_base(disc_set), tilts, narrow_guess)


def leaner_and_base(disc_set: DiscSet, shallowness: float = 0.5) -> list[Stack]:
    """A leaner at the origin, in balance, and its base towards −x. Empty if bases hold none.

    `shallowness` goes from 0 for the steepest that there is, to 1 for the flattest.
    """
    stances = balances_on(disc_set, 1)
    if not stances:
        return []
    pivot, tilt = stances[round(shallowness * (len(stances) - 1))]
    return [
        standing(disc_set, (2,), 0, 0, tilt=tilt, heading=180),
        standing(disc_set, (1,), edge_to_centre(disc_set, tilt) - pivot, 0),
    ]


def _stack_of(disc_set: DiscSet, size: int) -> Stack:
    return standing(disc_set, tuple(range(1, size + 1)), 0, 0)


def _widest(
    disc_set: DiscSet, stacks: Sequence[Stack], tilts: Iterable[float], guess: Band
) -> Window | None:
    """Facing the origin from +x."""
    towers = [Captured("white", stack.discs) for stack in stacks if len(stack.discs) > 1]
    board = sort_into_pieces(stacks, [frozenset(stack.discs) for stack in stacks], towers)
    situation = Situation(disc_set, AS_WRITTEN, board, "lean", "white")
    disc = 1 + sum(len(stack.discs) for stack in stacks)
    world = World(disc_set, [*stacks, standing(disc_set, (disc,), 10 * disc_set.diameter, 0)])
    trials, windows = ReleaseTrials(situation, world, disc), []
    for tilt in tilts:
        search = BandSearch(disc_set.diameter, guess)
        while (reach := search.next_reach()) is not None:
            aim = Aim(reach - edge_to_centre(disc_set, tilt), 0, 0, tilt, 180)
            search.note(reach, leans=trials.leans(aim))
        if search.band:
            windows.append(Window(tilt, search.band))
    return max(windows, key=lambda window: width_of(window.band), default=None)
