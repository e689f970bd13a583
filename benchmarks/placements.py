"""Boards from real bot games, at the moment a disc is let go, and the verdict on what follows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, islice
from typing import NamedTuple

import numpy as np
from late_games import bot_game, moments_of
from lean_windows import A_LITTLE_STEEP, tower, window

from polarity.game.referee.attempt import Attempt
from polarity.game.referee.tries import PLAY_DUTIES, situation_for, tremor_for
from polarity.physics.disc_set import DiscSet
from polarity.physics.leaning import LEANER, Stance, beside_a_stack
from polarity.physics.stack import Stack
from polarity.physics.world import World
from polarity.rules.judging import is_flat

SET = DiscSet()
TOUCHING = 0.2  # mm; looser than the referee's, since MuJoCo's contacts are soft
BEYOND = 4.0  # mm


@dataclass(frozen=True)
class Placement:
    stacks: tuple[Stack, ...]
    played: int
    disc_set: DiscSet = SET


class Verdict(NamedTuple):
    played: str
    """lean, flat or touch; touch if any discs are left touching."""
    fell: frozenset[int]
    """The other leaners that lie flat, alone."""


def placements(how_many: int, name: str = "classic") -> list[Placement]:
    """Every lean that was let go, good or bad, in games for three and for five by turns."""

    def all_of_them() -> Iterator[Placement]:
        for seed in count():
            for moment in (each for n in (3, 5) for each in moments_of(bot_game(n, seed, name))):
                game, gesture = moment.game, moment.action.gesture
                if game.state.duty != "lean" or not gesture.release:
                    continue
                situation = situation_for(game, moment.seat, PLAY_DUTIES)
                tremor = tremor_for(game, moment.seat)
                attempt = Attempt.bring_in(situation, gesture.path[0].aim, tremor)
                if all(attempt.follow(aim) for aim in gesture.aims()):
                    stacks = tuple(attempt.world.stacks())
                    yield Placement(stacks, min(attempt.held), situation.disc_set)

    return list(islice(all_of_them(), how_many))


def beside_towers(disc_set: DiscSet, pivots: int, tallest: int = 6) -> list[Placement]:
    """On lone towers, evenly from a little too near to a little too far, and a little too steep."""
    cases = []
    for size in range(1, tallest + 1):
        if stances := window(disc_set, tower(disc_set, size)):
            near, far = stances[0].pivot - BEYOND, stances[-1].pivot + BEYOND
            for pivot in np.linspace(near, far, pivots).tolist():
                tilt = np.interp(pivot, *np.transpose(stances)) + A_LITTLE_STEEP
                stacks = beside_a_stack(disc_set, size, Stance(pivot, float(tilt)))
                cases.append(Placement(tuple(stacks), LEANER, disc_set))
    return cases


def support_size(placement: Placement) -> int:
    """How many discs are in the body that does most to hold the played disc up."""
    holder = World(placement.disc_set, placement.stacks).main_support(placement.played)
    return next(len(stack.discs) for stack in placement.stacks if holder in stack.discs)


def tilts(stacks: Sequence[Stack]) -> dict[int, float]:
    return {disc: stack.tilt for stack in stacks for disc in stack.discs}


def verdict(placement: Placement, stacks: Sequence[Stack]) -> Verdict:
    before, after = tilts(placement.stacks), tilts(stacks)
    old = {frozenset(stack.discs) for stack in placement.stacks}
    touching = {disc for pair in World(placement.disc_set, stacks).gaps(TOUCHING) for disc in pair}
    touching |= {disc for s in stacks if frozenset(s.discs) not in old for disc in s.discs}
    down = {disc for disc in before if is_flat(after[disc]) and not is_flat(before[disc])}
    fate = "touch" if touching else "flat" if placement.played in down else "lean"
    return Verdict(fate, frozenset(down - touching - {placement.played}))
