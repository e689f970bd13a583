"""What the gauge says. Importing this does not load Numba."""

from typing import Literal

from polarity.game.model.values import Shown

Reading = Literal["leans", "closer", "farther", "lower", "none"]
Advice = Literal["steeper", "flatter", "room", "support"]


class GaugeReading(Shown):
    """A reach is in millimetres, from the support's centre to the held disc's low edge."""

    reading: Reading
    """`leans` if letting go now would; `lower` until the disc is on the mat; `none` if no reach
    would do at this tilt, from this side."""
    reach: float
    band: tuple[float, float] | None = None
    """The nearest and the farthest reach that lean."""
    advice: Advice | None = None
    """With `none`, what would help: another tilt, more room, or another support."""
    tilt: float | None = None
    """With `steeper` or `flatter`, one that leans here."""
