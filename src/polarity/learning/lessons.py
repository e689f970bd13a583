"""The tutorial's positions, and what counts as passing each."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count, islice
from typing import Literal, NamedTuple

from polarity.game.model.board import Board
from polarity.game.model.log import GameState
from polarity.learning.positions import LEARNER, brought_to_rest, towers_among
from polarity.physics.disc_set import DiscSet
from polarity.physics.stack import standing
from polarity.rules.outcome import Outcome
from polarity.rules.pieces import Colour

LessonName = Literal["lean", "snap", "convert", "capture", "red", "score"]

LESSON_SET = DiscSet()
"""The positions are made for the usual set, whichever the server plays its games with."""


class Laid(NamedTuple):
    colour: Colour
    x: float
    y: float
    size: int = 1
    tilt: float = 0
    heading: float = 0


@dataclass(frozen=True)
class Lesson:
    pieces: tuple[Laid, ...]
    is_passed: Callable[[Outcome, GameState], bool]
    """Given what a try came to, and the game after it."""
    colour: Colour = "white"
    hands: tuple[int, int, int] = (8, 8, 8)

    def board(self) -> Board:
        numbers = count()
        stacks = [
            standing(
                LESSON_SET,
                tuple(islice(numbers, laid.size)),
                laid.x,
                laid.y,
                white_up=laid.colour == "white",
                tilt=laid.tilt,
                heading=laid.heading,
            )
            for laid in (_RED_DISC, *self.pieces)
        ]
        return brought_to_rest(LESSON_SET, stacks, towers_among(stacks))


def _leaned(outcome: Outcome, _: GameState) -> bool:
    return outcome.verdict == "leaned"


def _snapped(outcome: Outcome, _: GameState) -> bool:
    return bool({"touched", "snapped"} & set(outcome.faults)) and "red" not in outcome.faults


def _converted(outcome: Outcome, _: GameState) -> bool:
    return outcome.faults == ("fell",)


def _captured(outcome: Outcome, _: GameState) -> bool:
    return outcome.verdict == "captured"


def _eliminated(_: Outcome, game: GameState) -> bool:
    return game.state.is_out(LEARNER)


def _ended_the_game(_: Outcome, game: GameState) -> bool:
    return game.state.ending == "empty_hand"


def _stuck_together(x: float, y: float) -> tuple[Laid, Laid]:
    """Opposite faces side by side attract, and close the gap as the board settles."""
    return Laid("white", x - 14.5, y), Laid("black", x + 14.5, y)


_RED_DISC = Laid("white", 0, 0)
_TWO_BASES = (Laid("white", 0, -125), Laid("black", 0, 125))

LESSONS: dict[LessonName, Lesson] = {
    "lean": Lesson(_TWO_BASES, _leaned),
    "snap": Lesson(_TWO_BASES, _snapped),
    "convert": Lesson((*_TWO_BASES, Laid("white", 35, -125, tilt=34, heading=180)), _converted),
    "capture": Lesson((*_stuck_together(0, -125), Laid("black", 0, 125)), _captured),
    # With no black base the disc is laid flat, which can be done anywhere.
    "red": Lesson((Laid("white", -130, 60), Laid("white", 130, 60)), _eliminated, "black"),
    "score": Lesson(
        (
            Laid("white", -125, -50),
            Laid("black", 125, -50),
            Laid("white", -105, 130, size=4),
            Laid("black", 105, 130, size=4),
            *_stuck_together(0, -140),
        ),
        _ended_the_game,
        hands=(1, 2, 3),
    ),
}
