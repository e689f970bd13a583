"""A bot that tests the rules: it spoils a capture that would go to the wrong colour."""

from polarity.bots.players.trickster import Trickster
from polarity.bots.turn import Turn
from polarity.game.model.actions import Lift, Play

TARGETS_TO_TRY = 3


class Spoiler(Trickster):
    """Drops the tower on another piece, so that the next player captures both in their colour."""

    def is_tempted(self, turn: Turn) -> bool:
        return turn.situation.duty == "set_down" and turn.situation.colour != turn.backed

    def move(self, turn: Turn) -> Lift | Play:
        if self.is_tempted(turn) and (drop := turn.drop_that_sticks(TARGETS_TO_TRY)):
            return turn.action(drop)
        return super().move(turn)
