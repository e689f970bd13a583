"""How a set's discs are handled: the numbers that each kind of move starts from.

Importing this does not load Numba. `set_trials.handling_of` works them out.
"""

from polarity.game.model.values import Shown


class Tilts(Shown):
    """The range, in degrees, that is worth offering for a lean."""

    lowest: float
    highest: float


class LeanStart(Shown):
    """A reach is in millimetres, from the support's centre to the held disc's low edge."""

    reach: float
    """Outside the cushion."""
    tilt: float
    nearest: float
    farthest: float
    """The reaches that lean at that tilt, on an open board."""


class SupportStart(LeanStart):
    size: int


class PressStart(Shown):
    """A disc to be lowered over a leaner, to convert it."""

    ahead: float
    """Of the leaner's centre, towards its support."""
    tilt: float
    height: float
    """Of its lowest point, above the tallest stack nearby."""


class Handling(Shown):
    tilts: Tilts
    supports: tuple[SupportStart, ...]
    """The sizes of base and tower that hold a leaner."""
    on_leaner: LeanStart | None
    """Straight behind it."""
    upright_press: PressStart
    flat_press: PressStart
    """Over the base. It fells only a shallow leaner: under a steep one, the base jumps first."""
    drop_height: float
    """Above the target's top, where it does not jump to the fingers."""
