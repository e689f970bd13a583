"""A bot that searches beyond its own move, and judges positions as games have taught it to."""

from random import Random

from polarity.bots.candidate import Move
from polarity.bots.judgement.bets import sound_numbers
from polarity.bots.judgement.forecast import Weights, fitted_weights
from polarity.bots.opening import BuiltInBot
from polarity.bots.search import Search, WeighedMove
from polarity.bots.turn import Turn
from polarity.game.model.actions import Lift
from polarity.game.view import View
from polarity.rules.errors import BadValueError

MOST_REHEARSALS = 64
"""For one move. Counted in rehearsals, a game can be played again."""


class Master(BuiltInBot):
    def __init__(self, most_rehearsals: int | None = None, weights: Weights | None = None) -> None:
        self._budget = MOST_REHEARSALS if most_rehearsals is None else most_rehearsals
        self._weights = weights or fitted_weights()
        if self._budget < 1:
            raise BadValueError("bad_request", "the master needs at least one rehearsal a move")

    def bet_number(self, view: View, random: Random) -> int:
        mix = sound_numbers(view.seats, view.rules, view.scoring, self._weights)
        return random.choices(list(mix), list(mix.values()))[0]

    def move(self, turn: Turn) -> Move:
        if turn.situation.duty == "lift" and len(groups := turn.groups()) == 1:
            return Lift(disc=min(groups[0].discs))
        return self.weigh(turn.view, turn.seat, turn.random)[0].action

    def weigh(self, view: View, seat: int, random: Random) -> list[WeighedMove]:
        """Each move that it tried, its choice first. None unless it is the seat's turn."""
        if view.turn is None or view.turn.seat != seat:
            return []
        return Search(view, seat, random, self._weights, self._budget).run()
