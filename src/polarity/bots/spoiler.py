"""A bot that tests the rules: it spoils a capture that would go to the wrong colour."""

from itertools import islice

from polarity.bots.steady import Steady
from polarity.bots.turn import Turn
from polarity.game.actions import Lift, Play

TARGETS_TO_TRY = 3


class Spoiler(Steady):
    """Drops the tower on another piece, so that the next player captures both in their colour."""

    def move(self, turn: Turn) -> Lift | Play:
        if turn.situation.duty == "set_down" and turn.situation.colour != turn.backed:
            for drop in islice(turn.drops(), TARGETS_TO_TRY):
                outcome = turn.rehearse(drop).outcome
                if outcome.mat.groups and not outcome.to_hand and "red" not in outcome.faults:
                    return turn.action(drop)
        return super().move(turn)
