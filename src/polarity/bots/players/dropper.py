"""A bot that tests the rules: it drops its disc on a base or tower, which is a fault."""

from polarity.bots.players.steady import Steady
from polarity.bots.turn import Turn
from polarity.game.model.actions import Lift, Play

TARGETS_TO_TRY = 2


class Dropper(Steady):
    """Drops whenever that hands the tower to the colour it backed; otherwise it is `Steady`."""

    def move(self, turn: Turn) -> Lift | Play:
        can_give = turn.situation.duty == "lean" and turn.situation.colour != turn.backed
        if can_give and (drop := turn.drop_that_sticks(TARGETS_TO_TRY)):
            return turn.action(drop)
        return super().move(turn)
