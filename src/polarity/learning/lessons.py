"""The tutorial's positions, and what counts as passing each."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import count, islice
from typing import Literal, NamedTuple

from polarity.game.model.board import Board, Kind
from polarity.game.model.log import GameState
from polarity.learning.positions import LEARNER, brought_to_rest, towers_among
from polarity.physics.disc_set import DiscSet
from polarity.physics.stack import Stack, edge_to_centre, standing
from polarity.rules.errors import BadValueError
from polarity.rules.outcome import Outcome
from polarity.rules.pieces import Colour

LessonName = Literal["lean", "snap", "convert", "capture", "red", "score"]

_CIRCLE = 450  # mm across; on another mat the positions grow or shrink with it


class Laid(NamedTuple):
    """A base or a tower."""

    colour: Colour
    x: float
    y: float
    size: int = 1
    beside: Literal["leaner", "stuck_disc"] | None = None


@dataclass(frozen=True)
class Lesson:
    pieces: tuple[Laid, ...]
    is_passed: Callable[[Outcome, GameState], bool]
    """Given what a try came to, and the game after it."""
    colour: Colour = "white"
    hands: tuple[int, int, int] = (8, 8, 8)

    def board(self, disc_set: DiscSet) -> Board:
        return lay_out(self.pieces, disc_set)

    def can_be_laid_with(self, disc_set: DiscSet) -> bool:
        """Whether the pieces come to rest as what they are meant to be."""
        meant = ["red", *(kind for laid in self.pieces for kind in _kinds_of(laid))]
        return [piece.kind for piece in self.board(disc_set)] == meant


def lay_out(pieces: tuple[Laid, ...], disc_set: DiscSet) -> Board:
    """With the red disc on its dot, and all at rest."""
    numbers = count()
    stacks = [
        stack for laid in (_RED_DISC, *pieces) for stack in _stacks_of(disc_set, laid, numbers)
    ]
    return brought_to_rest(disc_set, stacks, towers_among(stacks))


def _stacks_of(disc_set: DiscSet, laid: Laid, numbers: Iterator[int]) -> Iterator[Stack]:
    from polarity.physics.balances import balances_on

    def stand(size: int, shift: float, colour: Colour, tilt: float = 0) -> Stack:
        scale, discs = disc_set.circle / _CIRCLE, tuple(islice(numbers, size))
        x, y, white_up = laid.x * scale + shift, laid.y * scale, colour == "white"
        return standing(disc_set, discs, x, y, white_up=white_up, tilt=tilt, heading=180)

    if laid.beside == "stuck_disc":
        # Opposite faces side by side attract, and close the gap as the board settles.
        yield stand(1, -disc_set.radius - 0.5, "white")
        yield stand(1, disc_set.radius + 0.5, "black")
        return
    yield stand(laid.size, 0, laid.colour)
    if laid.beside == "leaner" and (stances := balances_on(disc_set, laid.size)):
        pivot, tilt = stances[len(stances) // 2]
        yield stand(1, pivot - edge_to_centre(disc_set, tilt), laid.colour, tilt)


def _kinds_of(laid: Laid) -> tuple[Kind, ...]:
    if laid.beside == "stuck_disc":
        return ("group",)
    flat: Kind = "base" if laid.size == 1 else "tower"
    return (flat, "leaner") if laid.beside else (flat,)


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


_RED_DISC = Laid("white", 0, 0)
_TWO_BASES = (Laid("white", 0, -125), Laid("black", 0, 125))

LESSONS: dict[LessonName, Lesson] = {
    "lean": Lesson(_TWO_BASES, _leaned),
    "snap": Lesson(_TWO_BASES, _snapped),
    "convert": Lesson((Laid("white", 0, -125, beside="leaner"), Laid("black", 0, 125)), _converted),
    "capture": Lesson(
        (Laid("white", 0, -125, beside="stuck_disc"), Laid("black", 0, 125)), _captured
    ),
    # With no black base the disc is laid flat, which can be done anywhere.
    "red": Lesson((Laid("white", -130, 60), Laid("white", 130, 60)), _eliminated, "black"),
    "score": Lesson(
        (
            Laid("white", -125, -50),
            Laid("black", 125, -50),
            Laid("white", -105, 130, size=4),
            Laid("black", 105, 130, size=4),
            Laid("white", 0, -140, beside="stuck_disc"),
        ),
        _ended_the_game,
        hands=(1, 2, 3),
    ),
}


@lru_cache(maxsize=64)
def suits_the_lessons(disc_set: DiscSet) -> bool:
    try:
        return all(lesson.can_be_laid_with(disc_set) for lesson in LESSONS.values())
    except BadValueError:  # The pieces would not come to rest.
        return False
