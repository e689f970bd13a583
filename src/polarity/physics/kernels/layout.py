"""The records that kernels work on."""

import math
from typing import Any

import numpy as np

# NumPy records, whose fields the type checker cannot see.
Array = Any
Body = Any
Contact = Any
Spec = Any
Run = Any
Index = Any  # An int, or one of NumPy's: an unsigned one is quicker, and each kind compiles apart.
Pairs = tuple[Array, Array, Array]  # See `new_pairs`.

GRAVITY = 9.81

_VECTOR = ("f8", (3,))

# There is a slot for each disc. A stack is one rigid body, kept in the slot of one of its discs.
# Discs are round, so `axis` (out of the white face) is all the orientation they need.
BODY = np.dtype(
    [
        *((name, *_VECTOR) for name in ("pos", "axis", "vel", "spin")),
        # From the magnets: all of them, and those that are cached for the posted pose.
        *((name, *_VECTOR) for name in ("force", "torque", "cached_force", "cached_torque")),
        *((name, *_VECTOR) for name in ("posted_pos", "posted_axis")),
        ("posted_count", "i8"),
        # Where the fingers want a held body, and where it is from them.
        *((name, *_VECTOR) for name in ("aim_pos", "aim_axis", "aim_vel", "aim_spin", "grip")),
        # Where it was when something last moved.
        *((name, *_VECTOR) for name in ("mark_pos", "mark_axis")),
        ("mass", "f8"),
        ("tip_inertia", "f8"),
        ("spin_inertia", "f8"),
        ("half_height", "f8"),
        ("reach", "f8"),  # radius of the bounding sphere
        ("imbalance", "f8"),  # at the last step
        ("tolerance", "f8"),  # the imbalance that wakes it
        ("count", "i8"),  # discs in the body; 0 in the other slots of a stack, and once taken off
        ("root", "i8"),  # the slot of the body this disc is in; -1 once taken off
        ("level", "i8"),  # its place in that body, along the axis
        ("kin", "i8"),  # bodies of one kin began the run in contact
        ("held", "?"),
        ("asleep", "?"),
        ("reposted", "?"),  # its cached forces have changed
        ("stirred", "?"),  # its forces have changed since the last step
        ("close", "?"),  # its bounding sphere nearly meets another
        ("crowded", "?"),  # within a step of another disc
        ("hinged", "?"),  # gripped by the mat: tipping on its edge, or standing still
        ("rolls", "?"),  # turning other than by tipping
        ("touched", "?"),  # has met a body of another kin
        # These fit in the padding. With a record of another size, `merge` rounds differently.
        ("first_posted", "u2"),  # its first column among the posted discs
        ("stale_from", "u2"),  # the columns for which its kept wrenches are out of date
        ("stale_to", "u2"),
    ],
    align=True,
)

MAT = -1

CONTACT = np.dtype(
    [
        ("first", "i8"),
        ("second", "i8"),  # or MAT
        ("feature", "i8"),  # names the same contact from one step to the next
        ("gap", "f8"),
        ("friction", "f8"),
        ("rolling", "f8"),  # arm of the rolling resistance
        ("normal_mass", "f8"),
        ("slide_mass", "f8"),
        ("roll_inertia", "f8"),
        ("push", "f8"),  # impulse along the normal
        # `normal` points at the first body; `drag` and `twist` are friction's impulses on it.
        *((name, *_VECTOR) for name in ("normal", "first_arm", "second_arm", "drag", "twist")),
        ("hinge", *_VECTOR),  # rolling resistance leaves this direction free
    ],
    align=True,
)

SPEC = np.dtype(
    [
        ("radius", "f8"),
        ("thickness", "f8"),
        ("rounding", "f8"),  # of the rim, against other discs
        ("mass", "f8"),
        ("friction", "f8"),
        ("magnet_radius", "f8"),
        ("magnet_half_height", "f8"),
        ("magnet_reach", "f8"),
        ("current", "f8"),  # round the magnet's rim, in all
        ("dipole_energy", "f8"),  # μ0 m² / 4π
        ("octupole", "f8"),  # moments of order 3 and 5, over the dipole's
        ("fifth_moment", "f8"),
        ("cells_a_metre", "f8"),  # of the field table
    ],
    align=True,
)

RUN = np.dtype(
    [
        ("longest_step", "f8"),
        ("last_step", "f8"),
        ("damping", "f8"),  # per second, on top of the mat's, for a board that will not rest
        ("quiet", "f8"),  # seconds since anything moved
        ("left", "f8"),  # seconds of a span that was paused for having worked long enough
        ("work", "i8"),  # in this call
        ("steps", "i8"),
        ("contacts", "i8"),  # how many the last step had
        ("may_sleep", "?"),
        ("all_asleep", "?"),
    ],
    align=True,
)


FINGERS = np.dtype(
    [
        ("pos", *_VECTOR),
        ("axis", *_VECTOR),
        ("speed", "f8"),
        ("seconds", "f8"),
        ("turns_its_load", "?"),
        ("arrived", "?"),  # where they were last told to go
    ],
    align=True,
)


# Between a body and a distant disc: on the body, then on the disc's own body.
WRENCHES = np.dtype([(name, *_VECTOR) for name in ("force", "torque", "recoil", "reaction")])

# The rows of the posted discs: its body's centre, its axis, its own centre, how far that is along
# the axis, its body's number of discs, and its body's slot.
POS, AXIS, CENTRE, RISE, COUNT, OWNER, POSTED_ROWS = 0, 3, 6, 9, 10, 11, 12
BODIES_KEPT = 16  # Few move at once, so the bodies share this many rows of wrenches.


def new_pairs(slots: int) -> Pairs:
    """A bit for each pair of slots that are near, the posted discs, and the kept wrenches."""
    columns = 2 * slots + 4  # A merged disc is briefly posted twice, and batches read past the end.
    near = np.zeros((slots, slots // 64 + 1), np.int64)
    return near, np.zeros((POSTED_ROWS, columns)), np.empty((BODIES_KEPT, columns), WRENCHES)


def circle_points(count: int) -> Array:
    angles = np.arange(count) * (2 * math.pi / count)
    return np.stack([np.cos(angles), np.sin(angles)], axis=1)
