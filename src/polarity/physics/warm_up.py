"""Compiling the kernels before play, rather than on the first move."""

from collections.abc import Callable

from numba.core import event

from polarity.physics.disc_set import DiscSet
from polarity.physics.fingers import Fingers, tremor_waves
from polarity.physics.gesture import Aim
from polarity.physics.stack import standing
from polarity.physics.world import World


class _FirstCompilation(event.Listener):  # type: ignore[misc]
    def __init__(self, tell: Callable[[], None]) -> None:
        self._tell, self._has_told = tell, False

    def on_start(self, _: object) -> None:
        if not self._has_told:
            self._has_told = True
            self._tell()

    def on_end(self, _: object) -> None:
        pass


def warm_up(disc_set: DiscSet, on_compiling: Callable[[], None] = lambda: None) -> None:
    """Call every entry point that play needs. `on_compiling` is called if the cache lacks any."""
    with event.install_listener("numba:compile", _FirstCompilation(on_compiling)):
        world = World(disc_set, [standing(disc_set, (0,), 0, 0)], capacity=2)
        aim = Aim(3 * disc_set.diameter, 0, 0, 45, 180)
        Fingers.bring_in(world, (1,), True, aim, tremor_waves(0, 1)).follow(aim)
        world.main_support(1)
        world.is_gripped(1)
        world.poses()
        world.has_shifted(0.0)
