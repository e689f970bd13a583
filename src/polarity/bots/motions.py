"""The gestures a bot knows."""

import math

from polarity.game.model.board import Spot
from polarity.physics.disc_set import DiscSet
from polarity.physics.gesture import Aim, Gesture, Stroke
from polarity.physics.stack import Stack, edge_to_centre

DESCENT = 14  # ticks from the fingers' ceiling to just above the board
UPRIGHT = 82.0  # degrees
HIGHEST_AIM = 500.0  # mm
WIDE, STEEP = 6.0, 8.0  # mm and degrees by which a lean comes in, well clear of any tremor


def towards(spot: Spot, bearing: float, distance: float) -> Spot:
    angle = math.radians(bearing)
    return (spot[0] + distance * math.cos(angle), spot[1] + distance * math.sin(angle))


def lean_aim(disc_set: DiscSet, support: Spot, bearing: float, pivot: float, tilt: float) -> Aim:
    """Standing on its edge `pivot` mm from the support's centre, and facing it."""
    x, y = towards(support, bearing, pivot - edge_to_centre(disc_set, tilt))
    return Aim(x, y, 0, tilt, (bearing + 180) % 360)


def lean(disc_set: DiscSet, support: Spot, bearing: float, pivot: float, tilt: float) -> Gesture:
    """Come down steeply and a little wide, stand the edge on the mat, lower, and let go."""
    final = lean_aim(disc_set, support, bearing, pivot, tilt)
    steep = lean_aim(disc_set, support, bearing, pivot, tilt + STEEP)
    wide = lean_aim(disc_set, support, bearing, pivot + WIDE, tilt + STEEP)
    above = wide._replace(height=disc_set.diameter)
    path = (Stroke(DESCENT, above), Stroke(14, steep), Stroke(8, final), Stroke(4, final))
    return Gesture(path, release=True)


def convert(disc_set: DiscSet, leaner: Stack, same_colour: bool, ahead: float) -> Gesture:
    """Lower an upright disc beyond the leaner's raised edge, the leaner's colour facing it."""
    x, y = towards(leaner.spot, leaner.heading, ahead * disc_set.diameter)
    heading = (leaner.heading + (0 if same_colour else 180)) % 360
    high, low = (Aim(x, y, d * disc_set.diameter, UPRIGHT, heading) for d in (1.5, 0.35))
    return Gesture((Stroke(DESCENT, high), Stroke(40, low), Stroke(10, low)), release=False)


def lay_flat(disc_set: DiscSet, spot: Spot) -> Gesture:
    high, low = Aim(*spot, disc_set.diameter), Aim(*spot, 0)
    return Gesture((Stroke(DESCENT, high), Stroke(18, low), Stroke(4, low)), release=True)


def drop(disc_set: DiscSet, target: Stack, height: float) -> Gesture:
    """Let go flat, `height` diameters over a stack: too high for it to jump to the fingers."""
    top = target.centre[2] + target.depth(disc_set)
    aim = Aim(*target.spot, min(top + height * disc_set.diameter, HIGHEST_AIM))
    return Gesture((Stroke(DESCENT, aim), Stroke(2, aim)), release=True)


def hover(disc_set: DiscSet, target: Stack) -> Gesture:
    """Come down flat over a stack, until it jumps to the fingers."""
    top = target.centre[2] + target.depth(disc_set)
    high, low = (Aim(*target.spot, top + d * disc_set.diameter) for d in (1.5, 0.2))
    return Gesture((Stroke(DESCENT, high), Stroke(25, low)), release=False)


def withdraw(disc_set: DiscSet) -> Gesture:
    """Come in far from everything, and leave: a miss."""
    return Gesture((Stroke(1, Aim(disc_set.circle, 0, HIGHEST_AIM)),), release=False)
