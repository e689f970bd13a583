"""The gauge: whether the held disc would lean if it were let go now, and what to do if not.

It knows by letting the disc go in a copy of the world: once a frame, and once more at a pause.
"""

import math
from typing import NamedTuple

import numpy as np

from polarity.analysis.band_search import STRIDE, Band, BandSearch, width_of
from polarity.analysis.gauge_reading import Advice, GaugeReading, Reading
from polarity.analysis.lean_windows import Window, window_on_a_leaner, windows_on_stacks
from polarity.analysis.release_trial import ReleaseTrials
from polarity.game.model.board import Piece, Spot, piece_with
from polarity.game.model.situation import Situation
from polarity.physics.field import MM
from polarity.physics.gesture import Aim
from polarity.physics.stack import edge_to_centre
from polarity.physics.world import World
from polarity.rules.judging import is_flat

ON_THE_MAT, TREMBLING = 0.8, 1.2  # mm above it: as aimed, and more as held
FACING, IN_SIGHT = 0.5, 6.0  # diameters to either side of the disc's heading, and along it
# Past these, what was found for one approach is only a guess for the next.
SAME_TILT, SAME_HEADING, SAME_END = 0.9, 2.0, 1.0  # degrees, degrees and mm
NARROWEST = 1 / 60  # diameters; nobody could aim at a narrower band
SETTLING_FRAMES = 2
OTHER_TILT = 3.0  # degrees; a smaller change is not worth advising


class Approach(NamedTuple):
    """The line along which a disc comes up to its support."""

    support: Piece
    end: Spot
    """Where the line passes the support's centre."""
    heading: float
    tilt: float
    is_down: bool

    def is_like(self, other: "Approach") -> bool:
        turn = abs((self.heading - other.heading + 180) % 360 - 180)
        return (
            (self.support, self.is_down) == (other.support, other.is_down)
            and abs(self.tilt - other.tilt) <= SAME_TILT
            and turn <= SAME_HEADING
            and math.dist(self.end, other.end) <= SAME_END
        )


class Gauge:
    """For one try, in which the fingers hold `disc`. It never changes `world`."""

    def __init__(self, situation: Situation, world: World, disc: int) -> None:
        self._situation, self._world, self._disc = situation, world, disc
        self._trials = ReleaseTrials(situation, world, disc)
        self._finder: _Finder | None = None
        self._last_aim: Aim | None = None
        self._still_frames = 0

    def read(self, aim: Aim, *, is_late: bool = False) -> GaugeReading | None:
        """Once a frame. None unless the disc is tilted, and faces a piece.

        In a late frame of a moving disc, it tries only where the disc is, and searches no further.
        """
        self._still_frames = self._still_frames + 1 if aim == self._last_aim else 0
        self._last_aim = aim
        sighted = None if is_flat(aim.tilt) else self._sight(aim)
        if sighted is None:
            return None
        approach, reach = sighted
        window = self._window_on(approach.support)
        if window is None:
            return GaugeReading(reading="none", reach=round(reach, 1), advice="support")
        if self._finder is None or not self._finder.approach.is_like(approach):
            self._finder = _Finder(self._situation, self._trials, approach, window, self._finder)
        return self._finder.read(approach, reach, self._still_frames, is_late)

    def _sight(self, aim: Aim) -> tuple[Approach, float] | None:
        """The piece that the disc faces, and the reach to it."""
        bodies, disc_set = self._world.bodies, self._situation.disc_set
        roots = np.flatnonzero(bodies["count"] * ~bodies["held"])
        ahead = np.array([math.cos(angle := math.radians(aim.heading)), math.sin(angle)])
        offsets = bodies["pos"][roots, :2] / MM - aim[:2]
        along, aside = offsets @ ahead, np.abs(offsets @ [-ahead[1], ahead[0]])
        diameter = disc_set.diameter
        faced = (along > 0) & (along < IN_SIGHT * diameter) & (aside < FACING * diameter)
        if not faced.any():
            return None
        index = np.argmin(np.where(faced, along + 4 * aside, np.inf))
        support = piece_with(self._situation.board, int(roots[index]))
        if support is None:
            return None
        end = aim[:2] + along[index] * ahead
        is_down = max(aim.height, self._world.height(self._disc) - TREMBLING) < ON_THE_MAT
        centre_to_end = float((end - bodies["pos"][self._disc, :2] / MM) @ ahead)
        approach = Approach(support, (float(end[0]), float(end[1])), aim.heading, aim.tilt, is_down)
        return approach, centre_to_end + edge_to_centre(disc_set, aim.tilt)

    def _window_on(self, support: Piece) -> Window | None:
        disc_set = self._situation.disc_set
        if support.colour != self._situation.colour:
            return None
        windows = windows_on_stacks(disc_set)
        if support.kind == "leaner":
            return window_on_a_leaner(disc_set) or windows.get(1)
        return windows.get(len(support.discs))


class _Finder:
    """Looks for the band along one approach. Until it is done, it shows what was found last."""

    def __init__(
        self,
        situation: Situation,
        trials: ReleaseTrials,
        approach: Approach,
        window: Window,
        earlier: "_Finder | None",
    ) -> None:
        self.approach = approach
        self._disc_set, self._trials, self._best_tilt = situation.disc_set, trials, window.tilt
        self._band: Band | None = window.band
        self._advice: Advice | None = None
        if earlier and earlier.approach.support == approach.support:
            self._band, self._advice = earlier._band, earlier._advice
        self._guess = self._band or window.band
        self._search = BandSearch(self._disc_set.diameter, self._guess)
        self._at_best_tilt = BandSearch(self._disc_set.diameter, window.band)

    def read(
        self, approach: Approach, reach: float, still_frames: int, is_late: bool
    ) -> GaugeReading:
        search = self._search
        if approach.is_down and self._is_in_question(reach, still_frames):
            self._try(search, approach, reach, thorough=still_frames == SETTLING_FRAMES)
        elif still_frames or not is_late:
            self._search_on()
        leans = search.leans_at(reach) if approach.is_down else None
        is_found = self._is_wide(search.band) and search.next_reach() is None
        if is_found or (leans and self._band is None):
            self._band, self._advice = search.band, None
        return self._reading(reach, leans=leans)

    def _is_wide(self, band: Band | None) -> bool:
        return band is not None and width_of(band) >= NARROWEST * self._disc_set.diameter

    def _is_in_question(self, reach: float, still_frames: int) -> bool:
        """Whether this frame's trial is best spent on where the disc is."""
        nearest, farthest = self._band or self._guess
        margin = (4 if still_frames else 1) * STRIDE * self._disc_set.diameter
        if not nearest - margin < reach < farthest + margin:
            return False
        if still_frames == 0:
            return self._search.leans_at(reach) is None
        # Earlier trials put the disc there at a stroke. The pieces have now felt it for a while.
        return still_frames == SETTLING_FRAMES or not self._search.has_tried(reach)

    def _search_on(self) -> None:
        if (reach := self._search.next_reach()) is not None:
            self._try(self._search, self.approach, reach)
        elif not self._is_wide(self._search.band):
            self._look_for_advice()

    def _look_for_advice(self) -> None:
        """No lean here at this tilt. A tilt is only advised once a disc has leaned at it."""
        search, change = self._at_best_tilt, self._best_tilt - self.approach.tilt
        if self._is_wide(search.band):
            self._band, self._advice = None, "steeper" if change > 0 else "flatter"
        elif abs(change) >= OTHER_TILT and (reach := search.next_reach()) is not None:
            self._try(search, self.approach._replace(tilt=self._best_tilt), reach)
        else:
            is_leaner = self.approach.support.kind == "leaner"
            self._band, self._advice = None, "support" if is_leaner else "room"

    def _try(
        self, search: BandSearch, approach: Approach, reach: float, *, thorough: bool = False
    ) -> None:
        back = reach - edge_to_centre(self._disc_set, approach.tilt)
        (x, y), angle = approach.end, math.radians(approach.heading)
        x, y = x - back * math.cos(angle), y - back * math.sin(angle)
        aim = Aim(x, y, 0, approach.tilt, approach.heading)
        leans = self._trials.leans(aim) and not (thorough and self._trials.upsets_the_board(aim))
        search.note(reach, leans=leans)

    def _reading(self, reach: float, *, leans: bool | None) -> GaugeReading:
        needle = round(reach, 1)
        if self._band is None:
            tilt = self._best_tilt if self._advice in ("steeper", "flatter") else None
            return GaugeReading(reading="none", reach=needle, advice=self._advice, tilt=tilt)
        nearest, farthest = self._band
        reading: Reading
        if leans:
            reading, nearest, farthest = "leans", min(nearest, reach), max(farthest, reach)
        elif nearest <= reach <= farthest and leans is None:
            reading = "lower"
        elif reach > (nearest + farthest) / 2:
            reading, farthest = "closer", min(farthest, reach)
        else:
            reading, nearest = "farther", max(nearest, reach)
        band = (round(nearest, 1), round(farthest, 1))
        return GaugeReading(reading=reading, reach=needle, band=band)
