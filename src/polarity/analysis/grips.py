"""A bot's gesture, as the few numbers that a person steers to make the same move."""

import math
from typing import Annotated, Literal

from pydantic import Field

from polarity.game.model.board import Board, stacks_of
from polarity.game.model.values import Shown
from polarity.physics.disc_set import DiscSet
from polarity.physics.gesture import Aim, Gesture
from polarity.physics.stack import Stack, edge_to_centre


class Point(Shown):
    x: float
    y: float


class LeanGrip(Shown):
    """Facing a support, with the low edge `reach` from its centre along `bearing`."""

    kind: Literal["lean"] = "lean"
    support: Point
    support_size: int
    bearing: float
    reach: float
    tilt: float


class ConvertGrip(Shown):
    """`ahead` of a leaner's centre along `bearing`, lowered from `highest` to `height`."""

    kind: Literal["convert"] = "convert"
    leaner: Point
    bearing: float
    reversed: bool
    """Whether the held disc is turned round, to show the leaner its own colour."""
    ahead: float
    tilt: float
    height: float
    highest: float


class DropGrip(Shown):
    kind: Literal["drop"] = "drop"
    spot: Point
    height: float


class PlaceGrip(Shown):
    kind: Literal["place"] = "place"
    spot: Point


Grip = Annotated[LeanGrip | ConvertGrip | DropGrip | PlaceGrip, Field(discriminator="kind")]


def grip_of(kind: str, gesture: Gesture, disc_set: DiscSet, board: Board) -> Grip | None:
    aim = gesture.path[-1].aim
    match kind:
        case "lean":
            return _lean(aim, disc_set, board)
        case "convert":
            return _convert(gesture.path[0].aim, aim, board)
        case "drop":
            return DropGrip(spot=Point(x=aim.x, y=aim.y), height=aim.height)
        case "place":
            return PlaceGrip(spot=Point(x=aim.x, y=aim.y))
    return None


def _lean(aim: Aim, disc_set: DiscSet, board: Board) -> LeanGrip:
    support = min(stacks_of(board), key=lambda stack: _off_line(aim[:2], aim.heading, stack.spot))
    reach = math.dist(aim[:2], support.spot) + edge_to_centre(disc_set, aim.tilt)
    return LeanGrip(
        support=_centre_of(support),
        support_size=len(support.discs),
        bearing=round((aim.heading + 180) % 360, 1),
        reach=round(reach, 1),
        tilt=aim.tilt,
    )


def _convert(first: Aim, last: Aim, board: Board) -> ConvertGrip:
    leaner = min(stacks_of(board), key=lambda stack: _off_line(stack.spot, stack.heading, last[:2]))
    return ConvertGrip(
        leaner=_centre_of(leaner),
        bearing=round(leaner.heading, 1),
        reversed=math.cos(math.radians(last.heading - leaner.heading)) < 0,
        ahead=round(math.dist(last[:2], leaner.spot), 1),
        tilt=last.tilt,
        height=last.height,
        highest=first.height,
    )


def _off_line(start: tuple[float, float], heading: float, spot: tuple[float, float]) -> float:
    """How far `spot` is from the ray that leaves `start`. Of two on it, the nearer gets less."""
    distance, angle = math.dist(start, spot), math.radians(heading)
    on_ray = (start[0] + distance * math.cos(angle), start[1] + distance * math.sin(angle))
    return math.dist(on_ray, spot) + distance / 20


def _centre_of(stack: Stack) -> Point:
    return Point(x=stack.spot[0], y=stack.spot[1])
