"""A bot that tests the rules: it knocks a leaner onto its support, to leave a group."""

from itertools import islice

from polarity.bots.players.trickster import Trickster, smallest_hand
from polarity.bots.turn import Turn
from polarity.game.model.actions import Lift, Play
from polarity.rules import turns

LEANERS_TO_TRY = 2
LATE = 5  # discs in the smallest hand. Any earlier, its colour may still come back for free.
SAFE_LEAD = 2


class Toppler(Trickster):
    """Topples late in a game that its colour is not winning, if that colour would get the group."""

    def is_tempted(self, turn: Turn) -> bool:
        is_pressed = smallest_hand(turn) <= LATE and turn.lead() < SAFE_LEAD
        return turn.situation.duty == "lean" and is_pressed and _next_captures_for_it(turn)

    def move(self, turn: Turn) -> Lift | Play:
        if self.is_tempted(turn):
            for topple in islice(turn.topples(), LEANERS_TO_TRY):
                outcome = turn.rehearse(topple).outcome
                if outcome.mat.groups and not outcome.to_hand and "red" not in outcome.faults:
                    return turn.action(topple)
        return super().move(turn)


def _next_captures_for_it(turn: Turn) -> bool:
    following = turns.time_out(turn.state, turn.seat)
    if turn.view.rules.capture == "turn" or following.seat is None:
        return following.colour == turn.backed
    # Earlier captures show which colour that player picks.
    swing = turn.view.players[following.seat].swing
    return swing > 0 if turn.backed == "white" else swing < 0
