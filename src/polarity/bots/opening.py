"""What the built-in bots do before play."""

from abc import ABC, abstractmethod
from random import Random

from polarity.bots.turn import Turn
from polarity.game.model.actions import Approve, ChooseColour, Lift, PlaceBet, Play, SeatAction
from polarity.game.view import View
from polarity.rules.bets import BET_NUMBERS
from polarity.rules.pieces import COLOURS


class BuiltInBot(ABC):
    """Bets at random, approves the bases, and leaves each move to `move`."""

    bet_numbers: tuple[int, ...] = BET_NUMBERS

    def act(self, view: View, seat: int, random: Random) -> SeatAction:
        may = view.players[seat].may
        if "bet" in may:
            return PlaceBet(colour=random.choice(COLOURS), number=random.choice(self.bet_numbers))
        if "choose_colour" in may:
            return ChooseColour(colour=random.choice(COLOURS))
        if "approve" in may:
            return Approve()
        return self.move(Turn(view, seat, random))

    @abstractmethod
    def move(self, turn: Turn) -> Lift | Play: ...
