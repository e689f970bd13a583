"""A puzzle, as it is stored."""

from dataclasses import replace
from typing import Literal, get_args

from polarity.analysis.grips import Grip
from polarity.game.model.board import Board
from polarity.game.model.log import GameState
from polarity.game.model.values import USUAL_TREMOR, Model
from polarity.learning.positions import empty_table, with_board
from polarity.physics.named_sets import THIN
from polarity.rules.bets import Bet
from polarity.rules.house_rules import AS_WRITTEN, HouseRules
from polarity.rules.pieces import Colour

PuzzleKind = Literal["lean", "convert", "capture", "trap", "win"]
Grade = Literal["easy", "medium", "hard"]
KINDS: tuple[PuzzleKind, ...] = get_args(PuzzleKind)
GRADES: tuple[Grade, ...] = get_args(Grade)

PUZZLE_SET = THIN
# As written, a last disc that is dropped on a base leaves the hand, and would solve them all.
LAST_TURN_RULES = HouseRules(played="return")

Line = tuple[Grip, ...]
"""The moves of one turn, as a person steers them. A group is lifted first, which needs no aim."""


class Position(Model):
    """The start of the solver's turn. The hands and the bets are by seat, from the solver's."""

    kind: PuzzleKind
    colour: Colour
    hands: tuple[int, int, int]
    bets: tuple[Bet, Bet, Bet]
    board: Board

    def game(self, seed: int) -> GameState:
        rules = LAST_TURN_RULES if self.kind == "win" else AS_WRITTEN
        game = empty_table(PUZZLE_SET, rules, seed, USUAL_TREMOR)
        game = replace(game, state=replace(game.state, hands=self.hands, bets=self.bets))
        return with_board(game, self.board, self.colour)


class Puzzle(Model):
    id: str
    grade: Grade
    tried: int
    worked: int
    """How many plausible lines were rehearsed, and how many of those solved it."""
    solution: Line
    """One of them, which gives the clue. Any other that reaches the goal counts too."""
    obvious: Line
    """The line that looks best by eye."""
    position: Position
