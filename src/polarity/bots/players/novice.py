"""A beginner: fair fingers and a rough eye, with no thought for the score."""

from polarity.bots.opening import BuiltInBot
from polarity.bots.turn import Turn
from polarity.game.model.actions import Lift, Play

BLUR = 0.6  # diameters by which it misjudges the room round a spot


class Novice(BuiltInBot):
    """Plays the first move that comes to mind, and rehearses nothing."""

    def move(self, turn: Turn) -> Lift | Play:
        if turn.situation.duty == "lift":
            return turn.action(turn.random.choice(turn.groups()))
        if turn.situation.duty != "lean":
            return turn.action(next(turn.layings()))
        idea = next(turn.leans(BLUR), None) or next(turn.conversions(), None)
        return turn.action(idea or turn.withdrawal())
