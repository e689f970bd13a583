"""Questions for the site's Python. They run in its worker, and need only what it has."""

import importlib
import sys
from pathlib import Path

import polarity


def import_all_our_modules():
    library = Path(polarity.__file__).parents[1]
    paths = [
        path.relative_to(library).with_suffix("") for path in library.glob("polarity/**/*.pyc")
    ]
    return [
        importlib.import_module(".".join(p.parts).removesuffix(".__init__")).__name__ for p in paths
    ]


def has_numpy():
    importlib.import_module("polarity.rooms.operations.games")
    return "numpy" in sys.modules or importlib.util.find_spec("numpy") is not None


def refusal_of_kernel(spoil):
    """`spoil` is an expression that makes another array of a world's `poses`."""
    from polarity.physics.disc_set import DiscSet
    from polarity.physics.field import prepare
    from polarity.physics.kernels.queries import disc_poses
    from polarity.physics.stack import standing
    from polarity.physics.world import World

    world = World(DiscSet(), [standing(DiscSet(), (0, 1), 0, 0)])
    try:
        disc_poses(prepare(DiscSet())[0], world.bodies, eval(spoil, {"poses": world.poses()}))
    except (TypeError, ValueError) as error:
        return str(error)
    return None
