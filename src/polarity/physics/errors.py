"""The one error the physics raises."""


class PhysicsError(ValueError):
    """A set, position or gesture that cannot be simulated."""
