"""A bot that tests the rules: it misses on purpose, which amounts to a pass."""

from itertools import islice

from polarity.bots.players.steady import SPOTS_TO_GLIMPSE
from polarity.bots.players.trickster import Trickster
from polarity.bots.turn import Turn
from polarity.game.model.actions import Lift, Play


class Staller(Trickster):
    """Passes rather than take any risk, or go out while its colour is behind."""

    def is_tempted(self, turn: Turn) -> bool:
        return turn.situation.duty == "lean"

    def move(self, turn: Turn) -> Lift | Play:
        if not self.is_tempted(turn):
            return super().move(turn)
        has_begun_to_pass = turn.state.misses > 1
        if not has_begun_to_pass and (turn.state.hand_of(turn.seat) > 1 or turn.lead() >= 0):
            for lean in islice(turn.leans(), SPOTS_TO_GLIMPSE):
                if turn.glimpse(lean):
                    return turn.action(lean)
        return turn.action(turn.withdrawal())
