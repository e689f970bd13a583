"""A quick look at a placement: the disc simply appears there, and is watched for a moment."""

from random import Random

from polarity.game.model.board import free_numbers, piece_with, stacks_of
from polarity.game.model.situation import Situation
from polarity.game.referee.fault_watch import FaultWatch
from polarity.physics.errors import WorkLimitError
from polarity.physics.field import MM
from polarity.physics.fingers import TREMOR_SIZE
from polarity.physics.gesture import FRAME, Aim
from polarity.physics.stack import standing
from polarity.physics.world import World
from polarity.rules.judging import is_flat

FRAMES = 7


def looks_clean(situation: Situation, aim: Aim, tremor: float, random: Random) -> bool:
    """Appearing jolts the neighbours more than the fingers do, so this errs towards caution."""
    disc_set, board = situation.disc_set, situation.board
    discs = free_numbers(board, situation.lifted or 1)
    x, y = (random.gauss(mean, tremor * TREMOR_SIZE[0] / MM) for mean in aim[:2])
    white_up = situation.colour == "white"
    placed = standing(disc_set, discs, x, y, white_up=white_up, tilt=aim.tilt, heading=aim.heading)
    world = World(disc_set, [*stacks_of(board), placed])
    if any(discs[0] in pair for pair in world.gaps()):
        return False
    watch = FaultWatch(situation, world, discs)
    for _ in range(FRAMES):
        try:
            world.advance(FRAME)
        except WorkLimitError:
            return False
        if watch.glance():
            return False
    rested = world.stack_with(discs[0])
    if rested.white_up != white_up or is_flat(rested.tilt) != is_flat(aim.tilt):
        return False
    if is_flat(aim.tilt):
        return True
    holder = world.main_support(discs[0])
    support = None if holder is None else piece_with(board, holder)
    return support is not None and support.colour == situation.colour
