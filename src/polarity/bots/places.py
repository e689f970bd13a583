"""Where on a board a bot thinks of trying something, the most promising first."""

import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from polarity.bots.knack import is_delicate, natural_stance
from polarity.bots.motions import lean_aim
from polarity.game.model.board import Board, Piece, Spot, free_numbers, stacks_of
from polarity.game.model.situation import Situation
from polarity.physics.disc_set import DiscSet
from polarity.physics.leaning import Stance
from polarity.physics.stack import edge_to_centre, standing
from polarity.physics.world import World
from polarity.rules.pieces import Colour

BEARINGS = 24
CAUTION = {"red": 0.6, "leaner": 0.2}  # diameters by which these count as nearer than they are
AMPLE_ROOM = 3.2  # diameters; more is no safer
DELICATE_ROOM = 1.2  # diameters; a support that barely holds a leaner is as bad as so tight a spot


class LeanSite(NamedTuple):
    """A side of a support to lean from."""

    support: Piece
    bearing: float
    stance: Stance
    room: float


def room_at(
    disc_set: DiscSet, board: Board, spots: ArrayLike, ignoring: Piece | None = None
) -> NDArray[np.float64]:
    """In diameters, how far the nearest piece is from each spot. Dangerous ones count as nearer."""
    rows = [
        (*stack.spot, CAUTION.get(piece.kind, 0.0) + 0.25 * math.log(len(stack.discs)))
        for piece in board
        if piece is not ignoring
        for stack in piece.stacks
    ]
    x, y, caution = np.reshape(rows, (-1, 3)).T
    spots = np.reshape(spots, (-1, 2))
    distances = np.hypot(spots[:, :1] - x, spots[:, 1:] - y) / disc_set.diameter
    return np.asarray(np.min(distances - caution, axis=1, initial=AMPLE_ROOM))


def supports(board: Board, colour: Colour) -> list[Piece]:
    return [piece for piece in board if piece.kind in ("base", "tower") and piece.colour == colour]


def lean_sites(
    disc_set: DiscSet, board: Board, colour: Colour, random: Random, blur: float = 0.05
) -> Iterator[LeanSite]:
    """The roomiest first, as judged by an eye that errs by `blur` diameters."""
    found = []
    for piece in supports(board, colour):
        stance = natural_stance(disc_set, len(piece.discs))
        if stance is None:
            continue
        bearings = (random.uniform(0, 360) + np.arange(BEARINGS) * 360 / BEARINGS) % 360
        reach, angles = stance.pivot - edge_to_centre(disc_set, stance.tilt), np.radians(bearings)
        spots = piece.spot + reach * np.stack([np.cos(angles), np.sin(angles)], axis=1)
        inside = np.hypot(*spots.T) < disc_set.circle / 2
        rooms = room_at(disc_set, board, spots[inside], piece)
        if is_delicate(disc_set, len(piece.discs)):
            rooms = np.minimum(rooms, DELICATE_ROOM)
        for bearing, room in zip(bearings[inside].tolist(), rooms.tolist(), strict=True):
            found.append(LeanSite(piece, bearing, stance, room + random.gauss(0, blur)))
    found.sort(key=lambda site: -site.room)
    while found:
        best = found.pop(0)
        yield best
        found = [
            site
            for site in found
            if site.support is not best.support
            or abs((site.bearing - best.bearing + 180) % 360 - 180) > 20
        ]


def feel_for_pivot(situation: Situation, site: LeanSite) -> float:
    """Correct the stance for the other pieces' fields, as a player does by feel."""
    disc_set, (pivot, tilt) = situation.disc_set, site.stance
    disc = free_numbers(situation.board, 1)
    aim = lean_aim(disc_set, site.support.spot, site.bearing, pivot, tilt)
    white_up = situation.colour == "white"
    leaner = standing(
        disc_set, disc, aim.x, aim.y, white_up=white_up, tilt=tilt, heading=aim.heading
    )
    cushion = World(disc_set, [*stacks_of(situation.board), leaner]).cushion(disc[0])
    # The cushion falls off about as the cube of the distance.
    return pivot * min(1.08, max(0.92, max(cushion, 0.0) ** (1 / 3)))


def clearings(situation: Situation, random: Random) -> list[tuple[Spot, float]]:
    """Spots for a tower or a new base, each with its room, the most open first."""
    disc_set = situation.disc_set
    angles, shares = np.random.default_rng(random.getrandbits(63)).random((2, 150))
    distances, angles = (disc_set.circle - disc_set.radius) / 2 * shares**0.4, angles * 2 * math.pi
    spots = np.stack([distances * np.cos(angles), distances * np.sin(angles)], axis=1)
    rooms = room_at(disc_set, situation.board, spots)
    found = [((x, y), room) for (x, y), room in zip(spots.tolist(), rooms.tolist(), strict=True)]
    return sorted(found, key=lambda clearing: -clearing[1])
