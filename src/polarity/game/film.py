"""What moved, frame by frame, for those watching."""

from typing import TYPE_CHECKING

from polarity.game.board import Board, stacks_of
from polarity.game.fields import Shown
from polarity.physics.stack import Stack

if TYPE_CHECKING:
    from polarity.physics.world import World

MOST_FRAMES = 750  # half a minute; the rest of a longer gesture is shown in one jump


class Frame(Shown):
    """The changes over 40 ms."""

    stacks: tuple[Stack, ...]
    gone: tuple[int, ...]
    """Discs taken off."""


class Camera:
    """Observes a world, and keeps the frames until they are taken."""

    def __init__(self, board: Board) -> None:
        self._shown = {_coarse(stack) for stack in stacks_of(board)}
        self._frames: list[Frame] = []

    def __call__(self, world: "World") -> None:
        if len(self._frames) >= MOST_FRAMES:
            return
        stacks = [_coarse(stack) for stack in world.stacks()]
        present = {disc for stack in stacks for disc in stack.discs}
        gone = {disc for stack in self._shown for disc in stack.discs} - present
        moved = tuple(stack for stack in stacks if stack not in self._shown)
        self._frames.append(Frame(stacks=moved, gone=tuple(sorted(gone))))
        self._shown = set(stacks)

    def forget(self) -> None:
        self._shown = set()

    def take(self) -> tuple[Frame, ...]:
        frames, self._frames = tuple(self._frames), []
        return frames


def _coarse(stack: Stack) -> Stack:
    """No finer than the eye, so that a disc that barely moves is not sent."""
    return stack.rounded(places=2, axis_places=3)
