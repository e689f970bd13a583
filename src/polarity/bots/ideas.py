"""The moves of every kind that come to mind in a turn."""

from collections.abc import Iterable
from itertools import islice

from polarity.bots.candidate import Candidate, MoveKind
from polarity.bots.turn import Turn
from polarity.game.model.actions import Pass, Play
from polarity.physics.gesture import Gesture

LEANS, CONVERSIONS, DROPS, PLACES = 8, 4, 4, 6


def ready_made(turn: Turn) -> list[Candidate]:
    """A few of each kind. There is always at least one."""
    if turn.situation.duty == "lift":
        return [Candidate("lift", turn.action(group)) for group in turn.groups()]
    found: list[Candidate] = []
    for held in turn.with_each_face():
        if held.situation.duty == "lean":
            found += _first(held, "lean", held.leans(), LEANS)
            found += _first(held, "convert", held.conversions(), CONVERSIONS)
        else:
            found += _first(held, "place", held.layings(), PLACES)
        found += _first(held, "drop", held.drops(), DROPS)
    return [*found, Candidate("pass", Pass())]


def _first(turn: Turn, kind: MoveKind, gestures: Iterable[Gesture], most: int) -> list[Candidate]:
    colour = turn.situation.colour
    return [Candidate(kind, Play.of(gesture, colour)) for gesture in islice(gestures, most)]
