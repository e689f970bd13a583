"""The physical pieces. Importing this does not load Numba."""

import math
from dataclasses import dataclass
from typing import ClassVar

from polarity.physics.errors import PhysicsError

_RANGES = {
    "diameter": (5, 100, "mm"),
    "thickness": (1, 30, "mm"),
    "magnet_diameter": (2, 100, "mm"),
    "magnet_thickness": (0.5, 30, "mm"),
    "remanence": (0, 1.6, "T"),
    "mass": (0.2, 1000, "g"),
    "friction": (0, 3, ""),
    "circle": (50, 5000, "mm"),
}
_LIGHTEST_MAGNET = 2.0  # g/cm³; bonded ferrite, the lightest in use, is above 3


@dataclass(frozen=True)
class DiscSet:
    """Millimetres, tesla and grams. `friction` is on the mat; `circle` is a diameter."""

    # For Pydantic: a misspelt key in a file is no default, and a view gives every key.
    __pydantic_config__: ClassVar[dict[str, object]] = {
        "extra": "forbid",
        "json_schema_serialization_defaults_required": True,
    }

    diameter: float = 28
    thickness: float = 6
    magnet_diameter: float = 22
    magnet_thickness: float = 4
    remanence: float = 0.38
    mass: float = 9
    friction: float = 0.9
    circle: float = 450

    def __post_init__(self) -> None:
        for name, (lowest, highest, unit) in _RANGES.items():
            value = getattr(self, name)
            if not lowest <= value <= highest:
                span = f"{lowest} to {highest} {unit}".strip()
                raise PhysicsError(f"{name} must be from {span}, not {value:g}")
        for name in ("diameter", "thickness"):
            inner, outer = getattr(self, f"magnet_{name}"), getattr(self, name)
            if inner > outer:
                raise PhysicsError(
                    f"magnet_{name} ({inner:g} mm) is more than the disc's {name} ({outer:g} mm)"
                )
        volume = math.pi * (self.magnet_diameter / 2) ** 2 * self.magnet_thickness / 1000
        if self.mass < _LIGHTEST_MAGNET * volume:
            raise PhysicsError(
                f"mass ({self.mass:g} g) is less than any magnet of {volume:.2g} cm³ weighs"
            )

    @property
    def radius(self) -> float:
        return self.diameter / 2
