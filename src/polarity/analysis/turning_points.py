"""The few moments that decided a game, from its scores alone."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal

from polarity.game.model.values import Shown

MOST_SWINGS = 5

Scores = Sequence[int | None]


class TurningPoint(Shown):
    step: int
    kind: Literal["lead", "swing", "out"]
    seat: int
    """Who took the lead, gained the most, or went out."""
    rival: int | None
    """Who lost the lead, or the most ground."""
    points: int
    """Gained on that rival."""


def turning_points(scores: Sequence[Scores], routine: int) -> tuple[TurningPoint, ...]:
    """Each elimination, and the widest swings, those that change the leader first.

    A swing of `routine` points, which any clean turn makes, is none.
    """
    changes = list(enumerate(pairwise(scores), 1))
    swings = (_swing(step, *change) for step, change in changes)
    ranked = sorted(
        (swing for swing in swings if swing and swing.points > routine),
        key=lambda swing: (swing.kind != "lead", -swing.points, -swing.step),
    )
    outs = [out for step, change in changes for out in _outs(step, *change)]
    return tuple(sorted([*ranked[:MOST_SWINGS], *outs], key=lambda point: point.step))


def _outs(step: int, before: Scores, after: Scores) -> Iterator[TurningPoint]:
    gone = [seat for seat, now in enumerate(after) if now is None and before[seat] is not None]
    for seat in gone[:1]:  # Team-mates go out together.
        yield TurningPoint(step=step, kind="out", seat=seat, rival=None, points=0)


def _swing(step: int, before: Scores, after: Scores) -> TurningPoint | None:
    both = {
        seat: (was, now)
        for seat, (was, now) in enumerate(zip(before, after, strict=True))
        if was is not None and now is not None
    }
    if not both:
        return None
    gains = {seat: now - was for seat, (was, now) in both.items()}
    led = max(both, key=lambda seat: both[seat])
    leads = max(both, key=lambda seat: both[seat][::-1])
    overtaken = both[leads][1] > both[led][1]
    seat = leads if overtaken else max(gains, key=gains.__getitem__)
    rival = led if overtaken else min(gains, key=gains.__getitem__)
    return TurningPoint(
        step=step,
        kind="lead" if overtaken else "swing",
        seat=seat,
        rival=rival,
        points=gains[seat] - gains[rival],
    )
