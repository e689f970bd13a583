"""Positions and gestures for tests of the physics and the referee."""

from itertools import count, islice
from random import Random

from polarity.bots.motions import lean_aim
from polarity.game.model.board import Captured, face_of, sort_into_pieces
from polarity.game.model.situation import Situation
from polarity.game.referee.attempt import judge_gesture
from polarity.physics.disc_set import DiscSet
from polarity.physics.fingers import tremor_waves
from polarity.physics.gesture import Aim, Gesture, Stroke
from polarity.physics.stack import standing
from polarity.physics.world import World
from polarity.rules.house_rules import HouseRules

SET = DiscSet()
NO_TREMOR = tremor_waves(0, 0)


def flat(x, y, colour="white", size=1):
    return {"x": x, "y": y, "white_up": colour == "white", "size": size}


def leaner(support, bearing=0, pivot=45, tilt=34, colour="white"):
    aim = lean_aim(SET, support, bearing, pivot, tilt)
    return {**flat(aim.x, aim.y, colour), "tilt": tilt, "heading": aim.heading}


def stacks(*pieces, disc_set=SET):
    """Numbered from 0, in the order given."""
    numbers = count()
    return [
        standing(
            disc_set,
            tuple(islice(numbers, piece["size"])),
            **{key: value for key, value in piece.items() if key != "size"},
        )
        for piece in pieces
    ]


def world_of(*pieces, disc_set=SET, **options):
    return World(disc_set, stacks(*pieces, disc_set=disc_set), capacity=60, **options)


def settled(*pieces, **options):
    world = world_of(*pieces, **options)
    assert world.settle()
    return world


def stack_of(world, disc):
    return next(stack for stack in world.stacks() if disc in stack.discs)


def scatter(seed, discs=20, within=85):
    """Discs at random, too close to stay as they are."""
    random, pieces = Random(seed), []
    while len(pieces) < discs:
        spot = (random.uniform(-within, within) for _ in "xy")
        piece = flat(*spot, random.choice(["white", "black"]))
        piece |= {"tilt": random.uniform(0, 80), "heading": random.uniform(0, 360)}
        if not world_of(*pieces, piece).gaps(0.5):
            pieces.append(piece)
    return pieces


def situation(*pieces, duty="lean", colour="white", lifted=0, red=None, anchors=None, **rules):
    """A board at rest, the red disc as disc 0. Stacks given as such are towers."""
    start = stacks(red or flat(0, 0), *pieces)
    world = World(SET, start)
    assert world.settle()
    towers = [Captured(face_of(stack), stack.discs) for stack in start if len(stack.discs) > 1]
    board = sort_into_pieces(world.stacks(), world.clusters(), towers)
    return Situation(SET, HouseRules(**rules), board, duty, colour, lifted, anchors)


def gesture(*strokes, release=True):
    """Each stroke is ticks, x, y, height and optionally tilt and heading."""
    return Gesture(tuple(Stroke(ticks, Aim(*aim)) for ticks, *aim in strokes), release)


def drop_at(x, y, height=0, tilt=0, heading=0):
    high, low = (x, y, height + 50, tilt, heading), (x, y, height, tilt, heading)
    return gesture((20, *high), (25, *low), (5, *low))


def lower_over(x, y, height, tilt=0, heading=0):
    high, low = (x, y, 60, tilt, heading), (x, y, height, tilt, heading)
    return gesture((15, *high), (40, *low), (15, *low), release=False)


def judge(situation, gesture):
    return judge_gesture(situation, gesture, NO_TREMOR)
