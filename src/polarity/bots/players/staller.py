"""A bot that tests the rules: it misses on purpose, which amounts to a pass."""

from itertools import islice

from polarity.bots.players.steady import SPOTS_TO_GLIMPSE, Steady
from polarity.bots.turn import Turn
from polarity.game.model.actions import Lift, Play


class Staller(Steady):
    """Passes rather than take any risk, or go out while its colour is behind."""

    def move(self, turn: Turn) -> Lift | Play:
        if turn.situation.duty != "lean":
            return super().move(turn)
        lead = turn.state.coming_gap * (1 if turn.backed == "white" else -1)
        has_begun_to_pass = turn.state.misses > 1
        if not has_begun_to_pass and (turn.state.hand_of(turn.seat) > 1 or lead >= 0):
            for lean in islice(turn.leans(), SPOTS_TO_GLIMPSE):
                if turn.glimpse(lean):
                    return turn.action(lean)
        return turn.action(turn.withdrawal())
