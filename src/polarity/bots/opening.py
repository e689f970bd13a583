"""What the built-in bots do before play."""

from abc import ABC, abstractmethod
from random import Random

from polarity.bots.candidate import Move
from polarity.bots.turn import Turn
from polarity.game.model.actions import Approve, ChooseColour, PlaceBet, SeatAction
from polarity.game.view import View
from polarity.rules.pieces import COLOURS


class BuiltInBot(ABC):
    """Bets at random, approves the bases, and leaves each move to `move`."""

    def bet_number(self, view: View, random: Random) -> int:
        return random.choice(view.scoring.bet_numbers)

    def act(self, view: View, seat: int, random: Random) -> SeatAction:
        may = view.players[seat].may
        if "bet" in may:
            return PlaceBet(colour=random.choice(COLOURS), number=self.bet_number(view, random))
        if "choose_colour" in may:
            return ChooseColour(colour=random.choice(COLOURS))
        if "approve" in may:
            return Approve()
        return self.move(Turn(view, seat, random))

    @abstractmethod
    def move(self, turn: Turn) -> Move: ...
