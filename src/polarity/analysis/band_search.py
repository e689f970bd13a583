"""Finding the range of reaches from which a disc leans, one trial at a time."""

from collections.abc import Iterator
from itertools import groupby

Band = tuple[float, float]
"""The nearest and the farthest reach, in millimetres."""

# In diameters.
SAME = 1 / 240
PRECISION = 1 / 40
STRIDE = 1 / 12
NEARER, FARTHER = 0.4, 0.25  # than the guess, that a band is looked for


class BandSearch:
    """Says which reach to try next, and is told what came of it."""

    def __init__(self, diameter: float, guess: Band) -> None:
        self._diameter, self._guess = diameter, guess
        self._tried: dict[float, bool] = {}

    def note(self, reach: float, *, leans: bool) -> None:
        """It replaces what was found there before."""
        same = SAME * self._diameter
        others = (each for each in self._tried.items() if abs(each[0] - reach) > same)
        self._tried = dict(sorted([*others, (reach, leans)]))

    def has_tried(self, reach: float) -> bool:
        return self._gap_to(reach) <= SAME * self._diameter

    def leans_at(self, reach: float) -> bool | None:
        """As was found there, or close by on both sides. None if that is not known."""
        if self.has_tried(reach):
            return self._tried[min(self._tried, key=lambda tried: abs(tried - reach))]
        below, above = self._beyond(reach, -1), self._beyond(reach, 1)
        if below is None or above is None or self._tried[below] != self._tried[above]:
            return None
        return self._tried[below] if above - below <= 2 * STRIDE * self._diameter else None

    @property
    def band(self) -> Band | None:
        """The widest run of reaches that have leaned."""
        runs = (list(run) for leans, run in groupby(self._tried, self._tried.get) if leans)
        return max(((run[0], run[-1]) for run in runs), key=width_of, default=None)

    def next_reach(self) -> float | None:
        """None once the band's edges are known, or there is no band."""
        band = self.band
        return next(self._at_the_edges(band) if band else self._round_the_guess(), None)

    def _round_the_guess(self) -> Iterator[float]:
        (nearest, farthest), diameter = self._guess, self._diameter
        middle = (nearest + farthest) / 2
        step = min(max(width_of(self._guess) / 3, 1.5 * PRECISION * diameter), STRIDE * diameter)
        lowest, highest = nearest - NEARER * diameter, farthest + FARTHER * diameter
        for count in range(int((highest - lowest) / step)):
            for reach in (middle - count * step, middle + count * step):
                if lowest <= reach <= highest and self._gap_to(reach) > step / 2:
                    yield reach

    def _at_the_edges(self, band: Band) -> Iterator[float]:
        precision, stride = PRECISION * self._diameter, STRIDE * self._diameter
        for edge, guessed, way in zip(band[::-1], self._guess[::-1], (1, -1), strict=True):
            failed = self._beyond(edge, way)
            unknown = 2 * stride if failed is None else abs(failed - edge)
            to_guess = way * (guessed - edge)
            if unknown <= 1.01 * precision or -to_guess > self._diameter:
                continue
            # A good guess is confirmed by two trials: one on it, and one just past it.
            if to_guess > precision / 2 and (failed is None or to_guess < unknown - precision / 2):
                yield guessed
            elif abs(to_guess) <= precision / 2:
                yield edge + way * precision
            else:
                yield edge + way * min(unknown / 2, stride)

    def _beyond(self, reach: float, way: int) -> float | None:
        further = (tried for tried in self._tried if way * (tried - reach) > 0)
        return min(further, key=lambda tried: abs(tried - reach), default=None)

    def _gap_to(self, reach: float) -> float:
        return min((abs(tried - reach) for tried in self._tried), default=self._diameter)


def width_of(band: Band) -> float:
    return band[1] - band[0]
