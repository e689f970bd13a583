"""Where on a board a bot thinks of trying something, the most promising first."""

import math
from collections.abc import Iterator
from functools import lru_cache
from random import Random
from typing import NamedTuple

from polarity.bots.motions import lean_aim, towards
from polarity.game.board import Board, Piece, Spot, free_numbers, stacks_of
from polarity.game.situation import Situation
from polarity.physics.disc_set import DiscSet
from polarity.physics.leaning import Stance, reached_stances
from polarity.physics.stack import standing
from polarity.physics.world import World

BEARINGS = 24
RED_CAUTION = 0.6  # diameters by which the red disc counts as nearer than it is
LEANER_CAUTION = 0.2
AMPLE_ROOM = 3.2  # diameters; more is no safer


class Berth(NamedTuple):
    """A side of a support to lean from."""

    support: Piece
    bearing: float
    stance: Stance
    room: float


@lru_cache(maxsize=256)
def natural_stance(disc_set: DiscSet, size: int) -> Stance | None:
    """The middle of the range in which a disc leans on a lone stack, found by trying."""
    pivots = (disc_set.diameter * (1 + step / 28) for step in range(80))
    stances = reached_stances(disc_set, size, (Stance(pivot, 42) for pivot in pivots))
    return stances[len(stances) // 2] if stances else None


def room_at(disc_set: DiscSet, board: Board, spot: Spot, ignoring: Piece | None = None) -> float:
    """In diameters, how far the nearest piece is, counting the dangerous ones as nearer."""
    room = AMPLE_ROOM
    for piece in board:
        if piece is not ignoring:
            caution = {"red": RED_CAUTION, "leaner": LEANER_CAUTION}.get(piece.kind, 0.0)
            for stack in piece.stacks:
                distance = math.dist(spot, stack.spot) / disc_set.diameter
                room = min(room, distance - caution - 0.25 * math.log(len(stack.discs)))
    return room


def berths(situation: Situation, random: Random) -> Iterator[Berth]:
    disc_set, board = situation.disc_set, situation.board
    found = []
    for piece in board:
        if piece.kind not in ("base", "tower") or piece.colour != situation.colour:
            continue
        stance = natural_stance(disc_set, len(piece.discs))
        if stance is None:
            continue
        first = random.uniform(0, 360)
        for index in range(BEARINGS):
            bearing = (first + index * 360 / BEARINGS) % 360
            spot = lean_aim(disc_set, piece.spot, bearing, *stance)[:2]
            if math.hypot(*spot) < disc_set.circle / 2:
                room = room_at(disc_set, board, spot, piece) + random.gauss(0, 0.05)
                found.append(Berth(piece, bearing, stance, room))
    found.sort(key=lambda berth: -berth.room)
    while found:
        best = found.pop(0)
        yield best
        found = [
            berth
            for berth in found
            if berth.support is not best.support
            or abs((berth.bearing - best.bearing + 180) % 360 - 180) > 20
        ]


def feel_for_pivot(situation: Situation, berth: Berth) -> float:
    """Correct the stance for the other pieces' fields, as a player does by feel."""
    disc_set, (pivot, tilt) = situation.disc_set, berth.stance
    disc = free_numbers(situation.board, 1)
    aim = lean_aim(disc_set, berth.support.spot, berth.bearing, pivot, tilt)
    white_up = situation.colour == "white"
    leaner = standing(
        disc_set, disc, aim.x, aim.y, white_up=white_up, tilt=tilt, heading=aim.heading
    )
    cushion = World(disc_set, [*stacks_of(situation.board), leaner]).cushion(disc[0])
    # The cushion falls off about as the cube of the distance.
    return pivot * min(1.08, max(0.92, max(cushion, 0.0) ** (1 / 3)))


def clearings(situation: Situation, random: Random) -> list[Spot]:
    """Open spots for a tower or a new base."""
    disc_set = situation.disc_set
    reach = disc_set.circle / 2 - disc_set.radius / 2
    spots = [
        towards((0, 0), random.uniform(0, 360), reach * random.random() ** 0.4) for _ in range(150)
    ]
    return sorted(spots, key=lambda spot: -room_at(disc_set, situation.board, spot))
