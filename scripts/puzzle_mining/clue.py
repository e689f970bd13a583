"""Whether the gauge bears out a puzzle's clue. It can miss a lean that is very narrow."""

from polarity.analysis.grips import LeanGrip
from polarity.learning.positions import LEARNER
from polarity.puzzles.puzzle import Line, Position
from polarity.puzzles.solving import Solving
from polarity.rooms.live_gesture import LiveGesture
from polarity.rooms.messages import Live
from puzzle_mining.rehearsal import gesture_of, played

READING_FRAMES = 40  # enough for the gauge to end its search


def gauge_agrees(position: Position, line: Line, seed: int) -> bool:
    """Whether someone who waits where the clue starts a lean is told to come closer."""
    *before, last = line
    if not isinstance(last, LeanGrip):
        return True
    solving = played(Solving.begin(position, seed), tuple(before))
    above, start, *_ = (stroke.aim for stroke in gesture_of(last).path)
    fingers = LiveGesture(solving.game, LEARNER, None, above)
    coming_down = [start._replace(height=above.height * left / 10) for left in range(10, 0, -1)]
    for aim in (*coming_down, *[start] * READING_FRAMES):
        frame = fingers.step(aim)
        if fingers.is_over:
            return False
    feel = Live.model_validate_json(frame).feel
    return feel is not None and feel.gauge is not None and feel.gauge.reading == "closer"
