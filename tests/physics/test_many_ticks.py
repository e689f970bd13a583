"""The fingers' ticks give the same in one call as one by one, which is how live play sends them."""

from support.scenes import SET

from polarity.bots import motions
from polarity.physics.fingers import Fingers, tremor_waves
from polarity.physics.stack import standing
from polarity.physics.world import World


def lowering_a_disc_on_a_base():
    world = World(SET, [standing(SET, (0,), 0, 0)], capacity=2)
    aims = list(motions.lay_flat(SET, (2, 0)).aims())
    return world, Fingers.bring_in(world, (1,), True, aims[0], tremor_waves(1, 1)), aims


def test_they_pause_at_the_same_ticks_and_end_in_the_same_place():
    watched, fingers, aims = lowering_a_disc_on_a_base()
    one_by_one = []
    for aim in aims:
        fingers.follow(aim)
        if watched.has_shifted(1.0):
            one_by_one.append(watched.stacks())

    world, fingers, aims = lowering_a_disc_on_a_base()
    together = [world.stacks() for _ in fingers.shifts_along(aims, 1.0) if world.has_shifted(1.0)]
    assert 0 < len(together) < len(aims)
    assert together == one_by_one
    assert (world.stacks(), world.budget.spent) == (watched.stacks(), watched.budget.spent)
