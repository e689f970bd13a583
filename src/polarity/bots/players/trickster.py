"""What the bots that test the rules have in common."""

from abc import abstractmethod

from polarity.bots.players.steady import Steady
from polarity.bots.turn import Turn


class Trickster(Steady):
    """`Steady`, with one trick."""

    @abstractmethod
    def is_tempted(self, turn: Turn) -> bool:
        """Where this is false it plays exactly as `Steady` does. It must draw no random number."""


def smallest_hand(turn: Turn) -> int:
    return min(player.hand for player in turn.view.players if not player.eliminated)
