"""The sets that have a name. Importing this does not load Numba."""

from polarity.physics.disc_set import DiscSet

CLASSIC = DiscSet()
"""What a program or file gets if it names no set. Discs lean on towers of two at most."""

THIN = DiscSet(
    diameter=36,
    thickness=2.8,
    magnet_diameter=32,
    magnet_thickness=2.2,
    remanence=0.4,
    mass=9.9,
    friction=0.9,
)
"""Discs lean on towers of up to six. It was found by `benchmarks/set_search.py`."""

NAMED_SETS: dict[str, DiscSet] = {"classic": CLASSIC, "thin": THIN}
