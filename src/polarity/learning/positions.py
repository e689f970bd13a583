"""Games that begin in the middle, from a position rather than a deal."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from polarity.game.model.board import (
    RED,
    Board,
    Captured,
    census,
    face_of,
    piece_with,
    sort_into_pieces,
    stacks_of,
)
from polarity.game.model.log import GameState, Player, Setup
from polarity.physics.disc_set import DiscSet
from polarity.physics.errors import WorkLimitError
from polarity.physics.stack import Stack
from polarity.rules.errors import BadValueError
from polarity.rules.house_rules import HouseRules
from polarity.rules.pieces import Colour, RedFace

if TYPE_CHECKING:
    from polarity.physics.world import World

LEARNER, RIVAL = 0, 1
"""Seats. Nobody holds a rival's, so the table stands still once the turn is theirs."""
NAMES = ("You", "Gauss", "Tesla")


def empty_table(disc_set: DiscSet, rules: HouseRules, seed: int, tremor: float) -> GameState:
    game = GameState.new(Setup(players=len(NAMES), rules=rules, set=disc_set, seed=seed))
    players = tuple(Player(seat, name, None, tremor) for seat, name in enumerate(NAMES))
    return replace(game, players=players, version=len(players))


def with_board(game: GameState, board: Board, colour: Colour) -> GameState:
    """The game at the start of the learner's turn, on this board."""
    state = replace(
        game.state,
        phase="playing",
        ending=None,
        mat=census(board),
        drawn=LEARNER,
        red_face=red_face_on(board),
        seat=LEARNER,
        colour=colour,
        lifted=None,
        misses=0,
        faults=(),
    )
    anchors = {disc: stack.spot for stack in stacks_of(board) for disc in stack.discs}
    return replace(game, state=state, board=board, anchors=anchors)


def in_place_of(old: GameState, new: GameState) -> GameState:
    """`new` as the next version of `old`, so that a page knows it has something new to show."""
    return replace(new, version=old.version + 1, last=None)


def red_face_on(board: Board) -> RedFace | None:
    red = piece_with(board, RED)
    return None if red is None else "+" if red.stacks[0].white_up else "-"


def towers_among(stacks: Iterable[Stack]) -> list[Captured]:
    return [Captured(face_of(stack), stack.discs) for stack in stacks if len(stack.discs) > 1]


def brought_to_rest(
    disc_set: DiscSet, stacks: Sequence[Stack], towers: Sequence[Captured]
) -> Board:
    """What leaves the circle as the position settles is taken off."""
    from polarity.physics.world import World

    try:
        return _settled(World(disc_set, stacks, capacity=1), towers)
    except WorkLimitError as error:
        raise BadValueError("bad_scene_restless", f"in the scene, {error}") from None


def _settled(world: "World", towers: Sequence[Captured]) -> Board:
    while True:
        world.settle()
        board = sort_into_pieces(world.stacks(), world.clusters(), towers)
        out = [p for p in board if all(stack.is_out(world.disc_set) for stack in p.stacks)]
        if not out:
            return board
        world.take(disc for piece in out for disc in piece.discs)
