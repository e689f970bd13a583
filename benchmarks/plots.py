"""Draws the two figures of the physics page, and prints the largest errors against magpylib."""

import math
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from lean_windows import tower, window
from magpylib_reference import SOURCE, poses_from_contact, reference_wrench

from polarity.physics.disc_set import DiscSet
from polarity.physics.leaning import balanced_stance
from polarity.physics.named_sets import NAMED_SETS
from polarity.physics.world import World

IMAGES = Path(__file__).parents[1] / "docs/images"
DIRECTIONS, TALLEST = 24, 7


def plot_forces_of(sizes: Any, shares: Any, name: str, disc_set: DiscSet) -> None:
    poses = [pose for seed in range(DIRECTIONS) for pose in poses_from_contact(disc_set, seed)]
    distances = [math.hypot(*pose.centre) for pose in poses]
    theirs = np.array([reference_wrench(disc_set, SOURCE, pose) for pose in poses])
    ours = np.array([World(disc_set, [SOURCE, pose]).wrench(1) for pose in poses])
    errors = 100 * np.linalg.norm(ours - theirs, axis=2) / np.linalg.norm(theirs, axis=2)
    print(
        f"{name}, {len(poses)} poses; largest errors of force and torque, %:",
        errors.max(axis=0).round(2),
    )

    sizes.set_title(name)
    sizes.loglog(distances, np.linalg.norm(theirs[:, 0], axis=1), "o", mfc="none", label="magpylib")
    sizes.loglog(distances, np.linalg.norm(ours[:, 0], axis=1), ".", ms=4, label="ours")
    shares.loglog(distances, errors[:, 0], ".", label="force")
    shares.loglog(distances, errors[:, 1], "x", ms=4, label="torque")
    shares.axhline(1, color="grey", linestyle="--")
    for axes, label in ((sizes, "force (N)"), (shares, "difference from magpylib (%)")):
        axes.set(xlabel="between centres (mm)", ylabel=label)
        axes.set_xticks([10, 20, 50, 100, 150], ["10", "20", "50", "100", "150"])
        axes.set_xticks([], minor=True)
        axes.legend()


def plot_forces() -> None:
    figure, rows = plt.subplots(len(NAMED_SETS), 2, figsize=(10, 6.4), layout="constrained")
    for row, (name, disc_set) in zip(rows, NAMED_SETS.items(), strict=True):
        plot_forces_of(row[0], row[1], name, disc_set)
    figure.savefig(IMAGES / "forces.png", dpi=90)


def plot_leans_of(axes: Any, name: str, disc_set: DiscSet) -> None:
    for size in range(1, TALLEST + 1):
        if dots := window(disc_set, tower(disc_set, size), step=1):
            label = "base" if size == 1 else f"tower of {size}"
            [line] = axes.plot(*zip(*dots, strict=True), "o", ms=4, label=label)
            pivots = np.arange(dots[0].pivot - 1, dots[-1].pivot + 2, 0.25).tolist()
            balances = filter(None, (balanced_stance(disc_set, size, pivot) for pivot in pivots))
            axes.plot(*zip(*balances, strict=True), color=line.get_color())
    axes.set(xlabel="pivot (mm)", title=name)


def plot_leans() -> None:
    figure, both = plt.subplots(1, 2, figsize=(10, 4.2), sharey=True, layout="constrained")
    for axes, (name, disc_set) in zip(both, NAMED_SETS.items(), strict=True):
        plot_leans_of(axes, name, disc_set)
    figure.legend(*both[-1].get_legend_handles_labels(), loc="outside right upper")
    both[0].set_ylabel("tilt (°)")
    figure.savefig(IMAGES / "leans.png", dpi=90)


if __name__ == "__main__":
    plot_forces()
    plot_leans()
