"""Lists of the slots that a step has to visit. Most are empty or asleep."""

from polarity.physics.kernels.jit import kernel
from polarity.physics.kernels.layout import Array


@kernel
def list_present(bodies: Array, slots: Array) -> int:
    """A body that has merged into another is present until its forces have been taken out."""
    found = 0
    for i in range(len(bodies)):
        if bodies[i].count > 0 or bodies[i].posted_count > 0:
            slots[found] = i
            found += 1
    return found


@kernel
def list_awake(bodies: Array, present: Array, slots: Array) -> int:
    """With those that a contact is about to wake."""
    found = 0
    for i in present:
        if not bodies[i].asleep or bodies[i].crowded:
            slots[found] = i
            found += 1
    return found
