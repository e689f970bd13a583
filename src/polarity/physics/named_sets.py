"""The sets that have a name. Importing this does not load Numba."""

from polarity.physics.disc_set import DiscSet

CLASSIC = DiscSet()
"""What a program or file gets if it names no set. Discs lean on towers of two at most."""

THIN = DiscSet(
    diameter=32,
    thickness=4,
    magnet_diameter=29.7,
    magnet_thickness=3.4,
    remanence=0.25,
    mass=13.4,
)
"""Discs lean on towers of up to five, as players describe."""

NAMED_SETS: dict[str, DiscSet] = {"classic": CLASSIC, "thin": THIN}
