"""A bot that tests the rules: it drops its disc on a base or tower, which is a fault."""

from polarity.bots.players.trickster import Trickster
from polarity.bots.turn import Turn
from polarity.game.model.actions import Lift, Play

TARGETS_TO_TRY = 2


class Dropper(Trickster):
    """Drops whenever that hands the tower to the colour it backed; otherwise it is `Steady`."""

    def is_tempted(self, turn: Turn) -> bool:
        return turn.situation.duty == "lean" and turn.situation.colour != turn.backed

    def move(self, turn: Turn) -> Lift | Play:
        if self.is_tempted(turn) and (drop := turn.drop_that_sticks(TARGETS_TO_TRY)):
            return turn.action(drop)
        return super().move(turn)
