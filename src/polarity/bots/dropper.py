"""A bot that tests the rules: it drops its disc on a base or tower, which is a fault."""

from itertools import islice

from polarity.bots.steady import Steady
from polarity.bots.turn import Turn
from polarity.game.actions import Lift, Play

TARGETS_TO_TRY = 2


class Dropper(Steady):
    """Drops whenever that hands the tower to the colour it backed; otherwise it is `Steady`."""

    def move(self, turn: Turn) -> Lift | Play:
        if turn.situation.duty == "lean" and turn.situation.colour != turn.backed:
            for drop in islice(turn.drops(), TARGETS_TO_TRY):
                outcome = turn.rehearse(drop).outcome
                if outcome.mat.groups and not outcome.to_hand and "red" not in outcome.faults:
                    return turn.action(drop)
        return super().move(turn)
