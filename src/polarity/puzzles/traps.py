"""Whether the next player has anywhere left to lean, found by letting a bot try."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from polarity.bots.turn import Turn
from polarity.game.model.board import Board
from polarity.game.view import view_of
from polarity.learning.positions import LEARNER, empty_table, with_board
from polarity.physics.gesture import Gesture
from polarity.puzzles.puzzle import PUZZLE_SET
from polarity.rules.house_rules import AS_WRITTEN
from polarity.rules.pieces import Colour

PLACES_LOOKED_AT = 16
ALWAYS_TRIED = 3  # A glimpse errs towards caution, so the roomiest places get a whole try.


def safe_leans(board: Board, colour: Colour) -> Iterator[Gesture]:
    """The bot has no tremor and a fixed seed, so that a board always gets the same answer."""
    game = with_board(empty_table(PUZZLE_SET, AS_WRITTEN, seed=0, tremor=0), board, colour)
    turn = Turn(view_of(game), LEARNER, Random(0))
    for rank, lean in enumerate(islice(turn.leans(blur=0), PLACES_LOOKED_AT)):
        is_worth_a_try = rank < ALWAYS_TRIED or turn.glimpse(lean)
        if is_worth_a_try and turn.rehearse(lean).outcome.verdict == "leaned":
            yield lean
