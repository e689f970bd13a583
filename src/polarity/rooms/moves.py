"""An action, worked out and ready to be saved."""

from typing import NamedTuple

from polarity.game.acting import resolve
from polarity.game.model.actions import NewAction
from polarity.game.model.log import Entry, GameState
from polarity.game.referee.film import Frame
from polarity.game.referee.slow_motion import HighSpeedCamera


class Move(NamedTuple):
    entry: Entry
    clip: tuple[Frame, ...] = ()
    """What pages play before they show the new view."""


def move_of(game: GameState, seat: int | None, action: NewAction, *, filmed: bool = False) -> Move:
    """Slow if the action needs the physics."""
    camera = HighSpeedCamera() if filmed else None
    return Move(resolve(game, seat, action, camera), camera.take() if camera else ())
