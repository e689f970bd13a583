"""What the lesson for a whole table shows: stored gestures, judged by the referee of any game."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING, Literal

from polarity.game.model.situation import Miss, Ruling, Situation
from polarity.game.model.values import Shown
from polarity.game.referee.film import Camera, Frame
from polarity.learning.lessons import Laid, lay_out
from polarity.physics.disc_set import DiscSet
from polarity.physics.gesture import Aim, Gesture, Stroke
from polarity.physics.named_sets import THIN
from polarity.rules.bets import Bet
from polarity.rules.house_rules import FULL_SET, HouseRules
from polarity.rules.outcome import Fault, Verdict
from polarity.rules.pieces import ByColour, Colour
from polarity.rules.scoring import Backing, Scoring, Term, scoring_of

if TYPE_CHECKING:
    from polarity.physics.world import World

DemonstrationName = Literal["hold", "lean", "miss", "fall", "snap", "capture", "red", "bet"]

TREMOR = 0.3  # enough to look like a hand
EXAMPLE_HANDS = (0, 2)


class ExampleScore(Shown):
    colour: Colour
    number: int | None
    """Of the bet. Null in the base game, where `colour` is a side's."""
    terms: tuple[Term, ...]
    score: int


class FilmedTry(Shown):
    frames: tuple[Frame, ...]
    held: tuple[tuple[int, ...], ...]
    """For each frame, a disc of each stack that the fingers hold."""
    verdict: Verdict
    faults: tuple[Fault, ...]
    miss: Miss | None
    scores: tuple[ExampleScore, ...]
    """Of two made-up players, if the game ended after this try."""


class Demonstration(Shown):
    set: DiscSet
    tries: tuple[FilmedTry, ...]


@dataclass(frozen=True)
class Script:
    """White plays. If there is a group, it is lifted first, and the gesture sets it down."""

    pieces: tuple[Laid, ...]
    gesture: Gesture


_Y = -125  # mm; the page looks from this side of the mat, and the fingers come from its right

_Move = tuple[int, float, float, float]
"""Ticks to take, and the x, height and tilt to reach. The raised edge points to the left."""


def _gesture(*moves: _Move, y: float = _Y, release: bool = True) -> Gesture:
    path = (Stroke(ticks, Aim(x, y, height, tilt, 180)) for ticks, x, height, tilt in moves)
    return Gesture(tuple(path), release)


def _slide(to: float, tilt: float) -> tuple[_Move, ...]:
    """Come down on the edge, slide in, and wait."""
    return (14, 70, 50, 55), (35, 66, 0, 55), (55, to, 0, tilt), (20, to, 0, tilt)


_BASE = Laid("white", 0, _Y)
_GROUP = _BASE._replace(beside="stuck_disc")
_TOWERS = (Laid("white", -85, -70, size=5), Laid("black", 85, -70, size=5))
_ON_THE_CUSHION = (39, 30)  # x and tilt
_TOO_FAR, _TOO_NEAR = (56, 30), (28, 60)
_ROCK = ((30, 48, 0, 42), (30, 39, 0, 30))
_FROM_ABOVE = ((14, 6, 60, 75), (80, 6, 14, 75), (25, 6, 14, 75))
_SET_DOWN = _gesture((14, 0, 60, 0), (45, 0, 0, 0), (12, 0, 0, 0))

SCRIPTS: dict[DemonstrationName, Script] = {
    "hold": Script((_BASE,), _gesture(*_slide(*_ON_THE_CUSHION), *_ROCK * 2, release=False)),
    "lean": Script((_BASE,), _gesture(*_slide(*_ON_THE_CUSHION))),
    "miss": Script((_BASE,), _gesture(*_slide(*_TOO_FAR))),
    "fall": Script((_BASE._replace(beside="leaner"),), _gesture(*_FROM_ABOVE, release=False)),
    "snap": Script((_BASE,), _gesture(*_slide(*_TOO_NEAR))),
    "capture": Script((_GROUP,), _SET_DOWN),
    "red": Script((Laid("white", -170, 0),), _gesture(*_slide(*_TOO_NEAR), y=0)),
    "bet": Script((*_TOWERS, _GROUP), _SET_DOWN),
}


class _HandCamera(Camera):
    def __init__(self) -> None:
        super().__init__()
        self.held: list[tuple[int, ...]] = []

    def frame_of(self, world: "World") -> Frame:
        is_held = world.bodies["held"] & (world.bodies["count"] > 0)
        self.held.append(tuple(is_held.nonzero()[0].tolist()))
        return super().frame_of(world)


@lru_cache(maxsize=32)
def demonstrate(name: DemonstrationName, players: int, rules: HouseRules) -> Demonstration:
    """Under a table's own rules, but with discs enough, whatever its set has lost."""
    scoring = scoring_of(players, rules)
    tries = (
        FilmedTry(
            frames=camera.take(),
            held=tuple(camera.held),
            verdict=ruling.outcome.verdict,
            faults=ruling.outcome.faults,
            miss=ruling.miss,
            scores=_example_scores(scoring, ruling.outcome.mat.tower_discs),
        )
        for ruling, camera in play(SCRIPTS[name], replace(rules, discs=FULL_SET))
    )
    return Demonstration(set=THIN, tries=tuple(tries))


def play(script: Script, rules: HouseRules, seed: int = 0) -> Iterator[tuple[Ruling, _HandCamera]]:
    from polarity.game.referee.attempt import judge_gesture, judge_lift
    from polarity.physics.fingers import tremor_waves

    tremor = tremor_waves(seed, TREMOR)
    now = Situation(THIN, rules, lay_out(script.pieces, THIN), "lean", "white")
    if group := next((piece for piece in now.board if piece.kind == "group"), None):
        camera = _HandCamera()
        lifted = judge_lift(replace(now, duty="lift"), group, tremor, camera)
        yield lifted, camera
        now = replace(now, board=lifted.board, duty="set_down", lifted=len(group.discs))
    camera = _HandCamera()
    yield judge_gesture(now, script.gesture, tremor, camera), camera


def _example_scores(scoring: Scoring, towers: ByColour) -> tuple[ExampleScore, ...]:
    """The most cautious bet on white, and the boldest on black."""

    def scored(colour: Colour, number: int | None, hand: int) -> ExampleScore:
        backing: Backing = colour if number is None else Bet(colour, number)
        terms, score = scoring.terms(backing, hand, towers), scoring.score(backing, hand, towers)
        return ExampleScore(colour=colour, number=number, terms=terms, score=score)

    first, second = EXAMPLE_HANDS
    return (
        scored("white", min(scoring.bet_numbers, default=None), first),
        scored("black", max(scoring.bet_numbers, default=None), second),
    )
