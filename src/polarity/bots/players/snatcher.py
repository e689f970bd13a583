"""A bot that tests the rules: it lets a tower of the wrong colour snap to the disc it holds."""

from polarity.bots import motions, places
from polarity.bots.players.trickster import Trickster, smallest_hand
from polarity.bots.turn import Turn
from polarity.game.model.actions import Lift, Play
from polarity.game.model.board import Piece

LATE = 4  # discs in the smallest hand


class Snatcher(Trickster):
    """Takes such a tower into its hand late in the game, if that puts its own colour ahead."""

    def is_tempted(self, turn: Turn) -> bool:
        if turn.situation.duty != "lean" or turn.situation.colour == turn.backed:
            return False
        tallest = _tallest(turn)
        is_enough = tallest.kind == "tower" and 0 <= -turn.lead() < len(tallest.discs)
        return is_enough and smallest_hand(turn) <= LATE

    def move(self, turn: Turn) -> Lift | Play:
        if self.is_tempted(turn):
            hover = motions.hover(turn.view.set, _tallest(turn).stacks[0])
            outcome = turn.rehearse(hover).outcome
            if "red" not in outcome.faults and turn.lead(turn.after(outcome)) > 0:
                return turn.action(hover)
        return super().move(turn)


def _tallest(turn: Turn) -> Piece:
    supports = places.supports(turn.situation.board, turn.situation.colour)
    return max(supports, key=lambda piece: len(piece.discs))
