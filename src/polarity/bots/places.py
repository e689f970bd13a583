"""Where on a board a bot thinks of trying something, the most promising first."""

import cmath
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
COMPASS = np.exp(2j * math.pi * np.arange(BEARINGS) / BEARINGS)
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
    x, y = np.reshape(spots, (-1, 2)).T
    return _rooms(disc_set, tuple(p for p in board if p is not ignoring), x + 1j * y, -1)


def _rooms(
    disc_set: DiscSet, board: Board, spots: NDArray[np.complex128], ignored: ArrayLike
) -> NDArray[np.float64]:
    """Spots are x + iy. For each, `ignored` is the index of a piece that does not count."""
    rows = [
        (index, *stack.spot, CAUTION.get(piece.kind, 0.0) + 0.25 * math.log(len(stack.discs)))
        for index, piece in enumerate(board)
        for stack in piece.stacks
    ]
    indexes, x, y, caution = np.array(rows).reshape(-1, 4, 1).swapaxes(0, 1)
    rooms = np.abs(x + 1j * y - spots) / disc_set.diameter - caution
    rooms = np.where(indexes == ignored, AMPLE_ROOM, rooms)
    return np.asarray(rooms.min(axis=0, initial=AMPLE_ROOM))


def supports(board: Board, colour: Colour) -> list[Piece]:
    return [piece for piece in board if piece.kind in ("base", "tower") and piece.colour == colour]


def lean_sites(
    disc_set: DiscSet, board: Board, colour: Colour, random: Random, blur: float = 0.05
) -> Iterator[LeanSite]:
    """The roomiest first, as judged by an eye that errs by `blur` diameters."""
    sides: list[tuple[Piece, Stance, float, int]] = []
    rings, ignored, most_room = [], [], []
    errors: list[float] = []
    places = {id(piece): index for index, piece in enumerate(board)}
    for piece in supports(board, colour):
        size = len(piece.discs)
        if (stance := natural_stance(disc_set, size)) is None:
            continue
        first, reach = random.uniform(0, 360), stance.pivot - edge_to_centre(disc_set, stance.tilt)
        ring = complex(*piece.spot) + cmath.rect(reach, math.radians(first)) * COMPASS
        inside = (np.abs(ring) < disc_set.circle / 2).nonzero()[0]
        rings.append(ring[inside])
        sides += [(piece, stance, first, step) for step in inside.tolist()]
        ignored += [places[id(piece)]] * len(inside)
        most_room += [DELICATE_ROOM if is_delicate(disc_set, size) else AMPLE_ROOM] * len(inside)
        errors += map(random.gauss, [0] * len(inside), [blur] * len(inside))
    if not sides:
        return
    rooms = _rooms(disc_set, board, np.concatenate(rings), np.array(ignored))
    rooms = np.minimum(rooms, most_room) + errors
    given: list[LeanSite] = []
    for index in np.argsort(-rooms, kind="stable").tolist():
        piece, stance, first, step = sides[index]
        bearing = (first + step * 360 / BEARINGS) % 360
        apart = (abs((bearing - s.bearing + 180) % 360 - 180) for s in given if s.support is piece)
        if all(angle > 20 for angle in apart):
            given.append(LeanSite(piece, bearing, stance, float(rooms[index])))
            yield given[-1]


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
