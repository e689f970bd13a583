"""Fitting a magnet's strength to a leaner measured on a real set."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import geometric_mean

from polarity.physics.disc_set import DiscSet
from polarity.physics.errors import PhysicsError
from polarity.physics.leaning import LEANER, Stance, beside_a_stack, reached_stances
from polarity.physics.world import World

MOST_SPREAD = 1.25  # between the strengths that two measurements give
SLACK = 0.05  # of a diameter, that a ruler may be out by
SAME_LEAN = 8.0  # degrees


@dataclass(frozen=True)
class Measured:
    gap: float
    """Along the mat, from the base's rim to the edge that the leaner stands on."""
    angle: float

    def __str__(self) -> str:
        return f"a gap of {self.gap:g} mm at {self.angle:g}°"


@dataclass(frozen=True)
class Fit:
    disc_set: DiscSet
    angles: tuple[float, ...]
    """At which the fitted set leans, for each measurement."""


def fit_remanence(like: DiscSet, leaners: Sequence[Measured]) -> Fit:
    """`like` with the remanence that balances the leaners: the moment goes as its square."""
    strengths = [_balancing_remanence(like, leaner) for leaner in leaners]
    if max(strengths) > MOST_SPREAD * min(strengths):
        each = "; ".join(f"{m} gives {s:.2f} T" for m, s in zip(leaners, strengths, strict=True))
        raise PhysicsError(f"the measurements disagree: {each}")
    remanence = round(geometric_mean(strengths), 4)
    try:
        disc_set = replace(like, remanence=remanence)
    except PhysicsError:
        raise PhysicsError(
            f"{leaners[0]} needs a magnet of {remanence:.2f} T, stronger than any made: "
            "check the gap and the mass, or give a larger magnet"
        ) from None
    return Fit(disc_set, tuple(_resting_angle(disc_set, leaner) for leaner in leaners))


def _stance(disc_set: DiscSet, leaner: Measured) -> Stance:
    return Stance(disc_set.radius + leaner.gap, leaner.angle)


def _balancing_remanence(like: DiscSet, leaner: Measured) -> float:
    if not (0 < leaner.gap <= 10 * like.diameter and 5 <= leaner.angle <= 80):
        raise PhysicsError(
            f"{leaner} is no lean: the angle is 5° to 80°, and the gap up to ten diameters"
        )
    unit = replace(like, remanence=1.0)
    world = World(unit, beside_a_stack(unit, 1, _stance(unit, leaner)))
    if world.gaps() or (cushion := world.cushion(LEANER)) <= 0:
        raise PhysicsError(
            f"with {leaner} the disc would be drawn onto the base: "
            "measure to the edge that it stands on, not to its raised edge"
        )
    return float(cushion**-0.5)


def _resting_angle(disc_set: DiscSet, leaner: Measured) -> float:
    pivot, tilt = _stance(disc_set, leaner)
    starts = [Stance(pivot + side * SLACK * disc_set.diameter, tilt + 1) for side in (0, -1, 1)]
    for stance in reached_stances(disc_set, 1, starts):
        if abs(stance.tilt - tilt) < SAME_LEAN:
            return stance.tilt
    raise PhysicsError(
        f"the {disc_set.remanence:.2f} T that balances {leaner} does not hold it there: "
        "check the angle, or give the magnet's size or more friction"
    )
