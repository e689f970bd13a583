"""A bot that tests the rules: it spoils a capture that would go to the wrong colour."""

from polarity.bots.players.steady import Steady
from polarity.bots.turn import Turn
from polarity.game.model.actions import Lift, Play

TARGETS_TO_TRY = 3


class Spoiler(Steady):
    """Drops the tower on another piece, so that the next player captures both in their colour."""

    def move(self, turn: Turn) -> Lift | Play:
        would_lose = turn.situation.duty == "set_down" and turn.situation.colour != turn.backed
        if would_lose and (drop := turn.drop_that_sticks(TARGETS_TO_TRY)):
            return turn.action(drop)
        return super().move(turn)
