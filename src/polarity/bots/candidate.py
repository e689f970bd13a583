"""A ready-made move."""

from dataclasses import dataclass
from typing import Literal

from polarity.game.model.actions import Lift, Pass, Play

Move = Play | Lift | Pass
MoveKind = Literal["lean", "convert", "topple", "drop", "lift", "place", "pass"]


@dataclass(frozen=True)
class Candidate:
    kind: MoveKind
    action: Move
