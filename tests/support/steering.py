"""Live fingers steered as the page steers them, on boards made for a set."""

from gauge_truth import coming_down

from polarity.analysis.set_trials import handling_of
from polarity.bots.motions import lean_aim, towards
from polarity.learning.positions import LEARNER
from polarity.physics.gesture import Aim
from polarity.rooms.live_gesture import LiveGesture
from polarity.rooms.messages import Live


class Steering:
    def __init__(self, game, is_late=False):
        self._game, self._set, self._gesture = game, game.setup.set, None
        self.handling = handling_of(self._set)
        self.feel, self._is_late = None, is_late

    @property
    def gauge(self):
        return self.feel.gauge

    def step(self, aim, frames=1):
        self._gesture = self._gesture or LiveGesture(self._game, LEARNER, None, aim)
        for _ in range(frames):
            if not self._gesture.is_over:
                message = self._gesture.step(aim, is_late=self._is_late)
                self.feel = Live.model_validate_json(message).feel
        return self

    def come_down(self, aim):
        for each in coming_down(aim, self._set):
            self.step(each)
        return self

    def face(self, support, bearing, tilt=None, start=None):
        """Down on the mat where the view says to start, and still until the gauge has settled."""
        starts = {each.size: each for each in self.handling.supports}
        start = start or starts.get(len(support.discs), starts[1])
        self._line, self.reach = (support.spot, bearing), start.reach
        self._tilt = tilt or start.tilt
        return self.come_down(self._aim()).step(self._aim(), 35)

    def slide_until(self, reading, beyond=0):
        """Slowly inwards until the gauge says `reading`, then `beyond` mm more."""
        while self.gauge.reading != reading:
            assert self.reach > self._set.diameter, f"it never read {reading}"
            self.reach -= 0.5
            self.step(self._aim())
        self.reach -= beyond
        return self.step(self._aim(), 3)

    def press(self, leaner, start):
        """Lower a disc until the leaner falls, or to the mat."""

        x, y = towards(leaner.spot, leaner.heading, start.ahead)
        aim = Aim(x, y, self._set.thickness + start.height, start.tilt, leaner.heading)
        self.step(aim, 25)
        while aim.height > 0 and not self._gesture.is_over:
            self.step(aim := aim._replace(height=aim.height - 0.4))
        return self

    def let_go(self, release=True):
        return self._gesture.finish(release=release)[0]

    def _aim(self):
        return lean_aim(self._set, *self._line, self.reach, self._tilt).quantised()
