"""Boards from real bot games, at the moment a disc is let go, and the verdict on what follows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, islice
from typing import NamedTuple

from late_games import bot_game, moments_of

from polarity.game.referee.attempt import Attempt
from polarity.game.referee.tries import PLAY_DUTIES, situation_for, tremor_for
from polarity.physics.disc_set import DiscSet
from polarity.physics.stack import Stack
from polarity.physics.world import World
from polarity.rules.judging import is_flat

SET = DiscSet()
TOUCHING = 0.2  # mm; looser than the referee's, since MuJoCo's contacts are soft


@dataclass(frozen=True)
class Placement:
    stacks: tuple[Stack, ...]
    played: int


class Verdict(NamedTuple):
    played: str
    """lean, flat or touch; touch if any discs are left touching."""
    fell: frozenset[int]
    """The other leaners that lie flat, alone."""


def placements(how_many: int) -> list[Placement]:
    """Every lean that was let go, good or bad, in games for three and for five by turns."""

    def all_of_them() -> Iterator[Placement]:
        for seed in count():
            for moment in (each for n in (3, 5) for each in moments_of(bot_game(n, seed))):
                game, gesture = moment.game, moment.action.gesture
                if game.state.duty != "lean" or not gesture.release:
                    continue
                situation = situation_for(game, moment.seat, PLAY_DUTIES)
                tremor = tremor_for(game, moment.seat)
                attempt = Attempt.bring_in(situation, gesture.path[0].aim, tremor)
                if all(attempt.follow(aim) for aim in gesture.aims()):
                    yield Placement(tuple(attempt.world.stacks()), min(attempt.held))

    return list(islice(all_of_them(), how_many))


def tilts(stacks: Sequence[Stack]) -> dict[int, float]:
    return {disc: stack.tilt for stack in stacks for disc in stack.discs}


def verdict(placement: Placement, stacks: Sequence[Stack]) -> Verdict:
    before, after = tilts(placement.stacks), tilts(stacks)
    old = {frozenset(stack.discs) for stack in placement.stacks}
    touching = {disc for pair in World(SET, stacks).gaps(TOUCHING) for disc in pair}
    touching |= {disc for s in stacks if frozenset(s.discs) not in old for disc in s.discs}
    down = {disc for disc in before if is_flat(after[disc]) and not is_flat(before[disc])}
    fate = "touch" if touching else "flat" if placement.played in down else "lean"
    return Verdict(fate, frozenset(down - touching - {placement.played}))
