"""Draws the two figures of docs/physics.md, and prints the largest errors against magpylib."""

import math
from dataclasses import replace
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from magpylib_reference import SOURCE, poses_from_contact, reference_wrench

from polarity.physics.disc_set import DiscSet
from polarity.physics.leaning import Stance, balanced_stance, reached_stances
from polarity.physics.world import World

IMAGES = Path(__file__).parents[1] / "docs/images"
SET = DiscSet()
DIRECTIONS = 24


def plot_forces() -> None:
    poses = [pose for seed in range(DIRECTIONS) for pose in poses_from_contact(SET, seed)]
    distances = [math.hypot(*pose.centre) for pose in poses]
    theirs = np.array([reference_wrench(SET, SOURCE, pose) for pose in poses])
    ours = np.array([World(SET, [SOURCE, pose]).wrench(1) for pose in poses])
    errors = 100 * np.linalg.norm(ours - theirs, axis=2) / np.linalg.norm(theirs, axis=2)
    print(
        f"{len(poses)} poses; largest errors of force and torque, %:", errors.max(axis=0).round(2)
    )

    figure, (sizes, shares) = plt.subplots(1, 2, figsize=(10, 3.6), layout="constrained")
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
    figure.savefig(IMAGES / "forces.png", dpi=90)


def plot_leans_of(axes: Any, disc_set: DiscSet) -> None:
    for size in range(1, 6):
        balanced = [balanced_stance(disc_set, size, pivot) for pivot in np.arange(34, 60, 0.25)]
        starts = (Stance(pivot, tilt) for pivot in range(34, 60) for tilt in (30, 45, 60))
        if curve := [stance for stance in balanced if stance]:
            name = "base" if size == 1 else f"tower of {size}"
            [line] = axes.plot(*zip(*curve, strict=True), label=name)
            print(
                f"{disc_set.remanence} T, {name}: pivot and tilt",
                np.round([curve[0], curve[-1]], 1).tolist(),
            )
            if dots := reached_stances(disc_set, size, starts):
                axes.plot(*zip(*dots, strict=True), "o", ms=4, color=line.get_color())
    axes.set(xlabel="pivot (mm)", title=f"{disc_set.remanence} T")
    axes.legend(loc="lower right")


def plot_leans() -> None:
    figure, both = plt.subplots(1, 2, figsize=(10, 3.6), sharey=True, layout="constrained")
    for axes, disc_set in zip(both, (SET, replace(SET, remanence=0.24)), strict=True):
        plot_leans_of(axes, disc_set)
    both[0].set_ylabel("tilt (°)")
    figure.savefig(IMAGES / "leans.png", dpi=90)


if __name__ == "__main__":
    plot_forces()
    plot_leans()
