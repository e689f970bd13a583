"""Putting the red disc on its dot."""

import math

from polarity.game.model.board import RED
from polarity.physics.disc_set import DiscSet
from polarity.physics.stack import Stack, standing
from polarity.physics.world import World
from polarity.rules.judging import dot_cover, is_flat


def restore(world: World, plus_up: bool) -> frozenset[int]:
    """Return the red disc to the dot. Returns the discs taken off so that it rests there, free."""
    disc_set = world.disc_set
    red = standing(disc_set, (RED,), 0, 0, white_up=plus_up)
    taken: set[int] = set()
    in_the_way = _cluster_of(world, RED)
    while True:
        taken |= in_the_way
        world.take(in_the_way)
        world.settle()
        before = world.stacks()
        trial = World(disc_set, [*before, red], capacity=len(world.bodies), budget=world.budget)
        if len(_cluster_of(trial, RED)) == 1:
            trial.settle()
        in_the_way = _obstacles(disc_set, trial, before, plus_up)
        if not in_the_way:
            break
        in_the_way = frozenset().union(*(_cluster_of(world, disc) for disc in in_the_way))
    world.take(disc for stack in before for disc in stack.discs)
    world.add(trial.stacks())
    world.settle()
    return frozenset(taken - {RED})


def _cluster_of(world: World, disc: int) -> frozenset[int]:
    return next((cluster for cluster in world.clusters() if disc in cluster), frozenset())


def _obstacles(
    disc_set: DiscSet, trial: World, before: list[Stack], plus_up: bool
) -> frozenset[int]:
    if stuck := _cluster_of(trial, RED) - {RED}:
        return stuck
    red = next(stack for stack in trial.stacks() if RED in stack.discs)
    on_the_dot = dot_cover(math.hypot(*red.spot), disc_set.diameter) == 1
    undisturbed = RED not in trial.touched() and red.white_up == plus_up and is_flat(red.tilt)
    if on_the_dot and undisturbed:
        return frozenset()
    return frozenset(min(before, key=lambda stack: math.hypot(*stack.spot)).discs)
