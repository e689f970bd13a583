"""The errors that the physics raises."""


class PhysicsError(ValueError):
    """A set, position or gesture that cannot be simulated."""


class WorkLimitError(PhysicsError):
    """A simulation has used up its `Budget`."""
