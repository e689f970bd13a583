"""Free play: the real fingers and referee, with no turns and a free choice of what to hold."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from polarity.game.acting import record
from polarity.game.model.action_ids import ActionIds
from polarity.game.model.board import RED, Board, Captured, piece_with, stacks_of
from polarity.game.model.log import Entry, GameState
from polarity.game.model.values import Shown, Whole
from polarity.game.referee import bases
from polarity.learning.positions import RIVAL, brought_to_rest, empty_table, with_board
from polarity.physics.disc_set import DiscSet
from polarity.physics.stack import Stack, standing
from polarity.rules.errors import BadValueError, RuleError
from polarity.rules.house_rules import MOST_DISCS, MOST_TRIES, HouseRules
from polarity.rules.outcome import Duty
from polarity.rules.pieces import Colour, Group, RedFace

MOST_UNDOS = 100
MOST_ACTION_IDS = 1000
TALLEST_TOWER = 10

_RULES = HouseRules(discs=MOST_DISCS, tries=MOST_TRIES, red="forgiving")


class Holding(Shown):
    """What the fingers do next."""

    duty: Duty = "lean"
    colour: Colour = "white"
    size: Annotated[Whole, Field(ge=2, le=TALLEST_TOWER)] = 2
    """Of the tower to set down."""


@dataclass(frozen=True)
class _Position:
    disc_set: DiscSet
    board: Board
    captured: Group | None = None
    """A group that was lifted, and is still to be set down."""


@dataclass(frozen=True)
class Sandbox:
    own_set: DiscSet
    """What it began with, and goes back to when a loaded scene is cleared away."""
    game: GameState
    position: _Position
    holding: Holding
    past: tuple[_Position, ...] = ()

    @classmethod
    def new(cls, disc_set: DiscSet, seed: int) -> "Sandbox":
        game = empty_table(disc_set, _RULES, seed, tremor=1)
        board = bases.with_red(disc_set, bases.propose(disc_set, 6), "+")
        return cls(disc_set, game, _Position(disc_set, board), Holding())._ready()

    def after(self, entry: Entry) -> "Sandbox":
        game, holding = replace(record(self.game, entry), log=()), self.holding
        captured = game.state.lifted if holding.duty == "lift" else None
        position = replace(self.position, board=game.board, captured=captured)
        # A miss moves discs by microns at most, and is not worth a step of undo.
        is_miss = entry.outcome is not None and entry.outcome.verdict == "missed"
        past = self.past if is_miss else self._remembered()
        return Sandbox(self.own_set, game, position, holding, past)._ready()

    def taking_up(self, holding: Holding) -> "Sandbox":
        """A captured tower that is still held is put away, unless only its colour changes."""
        if self.position.captured and holding.duty != "lift":
            return replace(self, holding=holding)._moved_to(replace(self.position, captured=None))
        if holding.duty == "lift" and not (self.game.state.mat.groups or self.position.captured):
            raise RuleError("no_group", "no discs are stuck together, so none can be captured")
        return replace(self, holding=holding)._ready()

    def undone(self) -> "Sandbox":
        if not self.past:
            raise RuleError("nothing_to_undo", "there is nothing to undo")
        position = self.past[-1]
        holding = self.holding.model_copy(update={"duty": "lift"} if position.captured else {})
        return Sandbox(self.own_set, self.game, position, holding, self.past[:-1])._ready()

    def without_past(self) -> "Sandbox":
        return replace(self, past=())

    def cleared(self) -> "Sandbox":
        return self._moved_to(_Position(self.own_set, ()))

    def with_red(self, face: RedFace | None) -> "Sandbox":
        """The red disc on its dot, or off the mat. The rest settles without it, or around it."""
        from polarity.physics.world import World

        disc_set, board = self.position.disc_set, self.position.board
        stacks = [stack for stack in stacks_of(board) if RED not in stack.discs]
        if face:
            stacks.append(standing(disc_set, (RED,), 0, 0, white_up=face == "+"))
        world = World(disc_set, stacks, capacity=MOST_DISCS + 1)
        if not any(RED in pair for pair in world.gaps()):
            towers = [tower for piece in board for tower in piece.towers]
            board = brought_to_rest(disc_set, stacks, towers)
            if not face or _red_is_free(board):
                return self._moved_to(replace(self.position, board=board))
        raise RuleError("dot_taken", "a piece is too near the dot for the red disc to lie there")

    def showing(
        self, disc_set: DiscSet, stacks: Sequence[Stack], towers: Sequence[Captured]
    ) -> "Sandbox":
        """Another position, once it has come to rest. The red disc, if any, is numbered RED."""
        board = brought_to_rest(disc_set, stacks, towers)
        if piece_with(board, RED) and not _red_is_free(board):
            raise BadValueError(
                "bad_scene_red", "in the scene, a disc ends up touching the red disc"
            )
        return self._moved_to(_Position(disc_set, board))

    def _moved_to(self, position: _Position) -> "Sandbox":
        return Sandbox(self.own_set, self.game, position, self.holding, self._remembered())._ready()

    def _remembered(self) -> tuple[_Position, ...]:
        return (*self.past, self.position)[-MOST_UNDOS:]

    def _ready(self) -> "Sandbox":
        """With a game in which the next try is the one chosen, whatever the last one did."""
        position, holding = self.position, self.holding
        game = with_board(self.game, position.board, holding.colour)
        mat = game.state.mat
        if holding.duty == "lift" and not (mat.groups or position.captured):
            holding = holding.model_copy(update={"duty": "lean"})
        lifted = position.captured or (Group(holding.size) if holding.duty == "set_down" else None)
        duty: Duty = "set_down" if lifted else holding.duty
        if duty == "lean" and not mat.has_support(holding.colour):
            duty = "lay_base"
        state = replace(game.state, lifted=lifted, chosen_duty=duty)
        needed = lifted.size if lifted else duty != "lift"
        if mat.discs + needed > MOST_DISCS:
            state = replace(state, seat=RIVAL)
        game = replace(
            game,
            setup=game.setup.model_copy(update={"set": position.disc_set}),
            state=replace(state, hands=(MOST_DISCS,) * state.players),
            action_ids=game.action_ids if len(game.action_ids) < MOST_ACTION_IDS else ActionIds(),
        )
        return Sandbox(self.own_set, game, position, holding, self.past)


def _red_is_free(board: Board) -> bool:
    return any(piece.kind == "red" for piece in board)
