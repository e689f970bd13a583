"""What each part of a step counts for. A unit is about one pair of distant magnets."""

from polarity.physics.kernels.jit import kernel

AWAKE_BODY = 20
NEAR_PAIR = 25  # of bodies, whose nearest magnets may need the sum round the rim
NEW_CONTACT = 25
CONTACT_SWEEP = 5
WORK_A_CALL = 5_000_000  # A kernel returns after so much, so that Python can hear Ctrl+C.


@kernel
def near_pair_work(first_count: int, second_count: int) -> int:
    """For two stacks of so many discs. Those far up a tower count as distant."""
    return NEAR_PAIR * min(first_count, 4) * min(second_count, 4) + first_count * second_count
