from dataclasses import replace

import pytest
from batches import settle_all
from lean_windows import leaner_on, middle, tower, width, window
from support.project import ROOT
from support.scenes import SET, scatter, stacks

from polarity.formats.set_file import read_set
from polarity.physics.leaning import Stance, balanced_stance, reached_stances

WEAK = replace(SET, remanence=0.24)


@pytest.mark.parametrize(
    ("disc_set", "size", "pivot"), [(SET, 1, 42), (SET, 1, 48), (SET, 2, 54), (WEAK, 3, 47)]
)
def test_statics_and_simulation_find_the_same_lean(disc_set, size, pivot):
    balanced = balanced_stance(disc_set, size, pivot)
    [reached] = reached_stances(disc_set, size, [Stance(pivot, balanced.tilt + 4)])
    assert reached == pytest.approx(balanced, abs=0.5)


def test_the_default_set_has_no_lean_on_a_tower_of_three():
    assert not any(balanced_stance(SET, 3, pivot) for pivot in range(40, 70, 2))
    assert not reached_stances(SET, 3, [Stance(p, t) for p in range(40, 70, 2) for t in (40, 60)])


def test_a_batch_gives_the_same_on_any_number_of_threads():
    positions = [stacks(*scatter(seed, 6, 60)) for seed in range(6)]
    one, three = ([world.stacks() for world in settle_all(SET, positions, n)] for n in (1, 3))
    assert one == three != positions


def test_soft_magnets_allow_a_tower_of_three_and_the_coup_gordon():
    soft = read_set(ROOT / "examples/soft-magnets.json")
    assert width(window(soft, tower(soft, 3))) >= 5
    assert window(soft, leaner_on(soft, 1, middle(window(soft, tower(soft, 1)))))
