"""What moved, frame by frame, for those watching."""

from typing import TYPE_CHECKING

from polarity.game.model.values import Shown
from polarity.physics.stack import Stack

if TYPE_CHECKING:
    from polarity.physics.arrays import Floats
    from polarity.physics.world import World

MOST_FRAMES = 750  # half a minute; the rest of a longer gesture is shown in one jump
# No finer than the eye, so that a disc that barely moves is not sent.
PLACES, AXIS_PLACES = 2, 3
_GRAINS = (10**PLACES,) * 3 + (10**AXIS_PLACES,) * 3


class Frame(Shown):
    """The changes over 40 ms."""

    stacks: tuple[Stack, ...]
    gone: tuple[int, ...]
    """Discs taken off."""
    between: tuple[tuple[Stack, ...], ...] = ()
    """Where something fell or snapped: the moving stacks at even steps since the frame before."""


class Camera:
    """Observes a world, and keeps the frames until they are taken."""

    def __init__(self) -> None:
        self._shown: Floats | None = None
        self._frames: list[Frame] = []

    def __call__(self, world: "World") -> None:
        if len(self._frames) < MOST_FRAMES:
            self._frames.append(self.frame_of(world))

    def frame_of(self, world: "World") -> Frame:
        """What has changed since the last look."""
        # Compared as arrays: most discs are still, and building a stack for each would cost
        # several times what the physics does.
        poses, shown = (world.poses() * _GRAINS).round(), self._shown
        present = poses[:, 0] == poses[:, 0]  # The rows of absent discs are NaN.
        moved, gone = present, []
        if shown is not None:
            moved = present & (poses != shown).any(axis=1)
            gone = (~present & (shown[:, 0] == shown[:, 0])).nonzero()[0].tolist()
        stacks = tuple(s.rounded(PLACES, AXIS_PLACES) for s in world.stacks(holding=moved))
        self._shown = poses
        return Frame(stacks=stacks, gone=tuple(gone))

    def forget(self) -> None:
        """Make the next frame whole, as the first is."""
        self._shown = None

    def take(self) -> tuple[Frame, ...]:
        frames, self._frames = tuple(self._frames), []
        return frames
