"""What the built-in bots do before play."""

from abc import ABC, abstractmethod
from random import Random

from polarity.bots.turn import Turn
from polarity.game.model.actions import Approve, ChooseColour, Lift, PlaceBet, Play, SeatAction
from polarity.game.view import View
from polarity.rules.pieces import COLOURS
from polarity.rules.scoring import Scoring


class BuiltInBot(ABC):
    """Bets at random, approves the bases, and leaves each move to `move`."""

    def bet_numbers(self, scoring: Scoring) -> tuple[int, ...]:
        """Those that it draws its bet from."""
        return scoring.bet_numbers

    def act(self, view: View, seat: int, random: Random) -> SeatAction:
        may = view.players[seat].may
        if "bet" in may:
            numbers = self.bet_numbers(view.scoring)
            return PlaceBet(colour=random.choice(COLOURS), number=random.choice(numbers))
        if "choose_colour" in may:
            return ChooseColour(colour=random.choice(COLOURS))
        if "approve" in may:
            return Approve()
        return self.move(Turn(view, seat, random))

    @abstractmethod
    def move(self, turn: Turn) -> Lift | Play: ...
