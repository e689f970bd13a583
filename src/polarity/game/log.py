"""The log, and the game that folding it gives. Nothing here runs the physics."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from pydantic import Field

from polarity.game.actions import (
    Action,
    Approve,
    ChooseColour,
    Draw,
    Join,
    Lift,
    Model,
    MoveBase,
    PlaceBet,
    Play,
    Reorder,
    Resign,
    Seat,
    Start,
    Toss,
    Whole,
)
from polarity.game.board import Board, Piece, Spot, check_board, piece_with, stacks_of
from polarity.game.chance import HIGHEST_SEED
from polarity.game.situation import Mark, Miss
from polarity.physics.disc_set import DiscSet
from polarity.rules import opening, turns
from polarity.rules.bets import Bet
from polarity.rules.errors import RuleError
from polarity.rules.house_rules import HouseRules
from polarity.rules.names import clean_name
from polarity.rules.outcome import Outcome
from polarity.rules.state import State

Phase = Literal["lobby", "betting", "bases", "playing", "over"]

HOST = -1
"""Stands for the host where a player's member number would."""


class Setup(Model):
    players: Whole
    mode: Literal["digital"] = "digital"
    rules: HouseRules = HouseRules()
    set: DiscSet = DiscSet()
    seed: Annotated[Whole, Field(ge=0, le=HIGHEST_SEED)]


class Entry(Model):
    """An action and what came of it."""

    seat: Seat | None = None
    """Who acted; None for the host, or chance."""
    action: Action
    outcome: Outcome | None = None
    board: Board | None = None
    """The poses afterwards, if they changed."""
    marks: tuple[Mark, ...] = ()
    miss: Miss | None = None


@dataclass(frozen=True)
class Player:
    member: int
    """Who this is, whatever seat they are moved to: the index of the entry they joined by."""
    name: str
    bot: str | None
    tremor: float


@dataclass(frozen=True)
class Game:
    setup: Setup
    state: State
    players: tuple[Player, ...] = ()
    board: Board = ()
    anchors: Mapping[int, Spot] = field(default_factory=dict)
    """Where each disc stood when the turn began, or was set down."""
    log: tuple[Entry, ...] = ()
    last: "Event | None" = None
    action_ids: frozenset[tuple[int, str | int]] = frozenset()
    """The ids that actions came with, each with its sender's member number."""

    @classmethod
    def new(cls, setup: Setup) -> "Game":
        return cls(setup, opening.new_game(setup.players, setup.rules))

    @property
    def phase(self) -> Phase:
        return "lobby" if len(self.players) < self.setup.players else self.state.phase

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    def seat_of(self, member: int) -> int | None:
        return next((s for s, player in enumerate(self.players) if player.member == member), None)

    def after(self, entries: Iterable[Entry]) -> "Game":
        """The game once these entries are added. Raises RuleError if one cannot be."""
        game, added = self, tuple(entries)
        for index, entry in enumerate(added, len(self.log)):
            game = fold(game, index, entry)
        return replace(game, log=self.log + added)


@dataclass(frozen=True)
class Event:
    """The latest thing that happened in play."""

    index: int
    entry: Entry
    before: State


def fold(game: Game, index: int, entry: Entry) -> Game:
    """One step of `Game.after`, which leaves the log alone."""
    action = entry.action
    if entry.seat is not None and entry.seat >= len(game.players):
        raise RuleError("no_such_seat", f"nobody sits in seat {entry.seat}")
    if action.id is not None:
        sender = HOST if entry.seat is None else game.players[entry.seat].member
        game = replace(game, action_ids=game.action_ids | {(sender, action.id)})
    if isinstance(action, Join):
        return _join(game, index, action)
    if isinstance(action, Reorder):
        return _reorder(game, action)
    require_full(game)
    state = _next_state(game, entry)
    board = game.board if entry.board is None else entry.board
    if state.drawn is not None:
        check_board(board, state.mat, state.rules.discs, has_red=state.red_face is not None)
    spots = {disc: stack.spot for stack in stacks_of(board) for disc in stack.discs}
    if game.phase == "playing" and state.turns == game.state.turns:
        spots = {disc: game.anchors.get(disc, spot) for disc, spot in spots.items()}
    last = Event(index, entry, game.state) if game.phase == "playing" else None
    return replace(game, state=state, board=board, anchors=spots, last=last)


def require_full(game: Game) -> None:
    if game.phase == "lobby":
        free = game.setup.players - len(game.players)
        raise RuleError("wrong_phase", f"the game has not begun: {free} seat(s) are still free")


def base_to_move(game: Game, action: MoveBase) -> Piece:
    game.state.require_phase("bases")
    base = piece_with(game.board, action.disc)
    if base is None:
        raise RuleError("no_such_disc", f"disc {action.disc} is not a base on the mat")
    return base


def _join(game: Game, index: int, action: Join) -> Game:
    if game.phase != "lobby":
        raise RuleError("room_full", f"all {game.setup.players} seats are taken")
    player = Player(index, clean_name(action.name, game.names), action.bot, action.tremor)
    return replace(game, players=(*game.players, player))


def _reorder(game: Game, action: Reorder) -> Game:
    seated = len(game.players)
    if sorted(action.order) != list(range(seated)):
        raise RuleError("bad_order", f"an order lists each of the {seated} taken seats once")
    state = opening.reorder(game.state, (*action.order, *range(seated, game.setup.players)))
    return replace(game, state=state, players=tuple(game.players[s] for s in action.order))


def _next_state(game: Game, entry: Entry) -> State:
    state, action, seat = game.state, entry.action, entry.seat
    match action:
        case Draw():
            return opening.draw(state, action.seat)
        case Start():
            opening.require_ready(state)
            return state
        case Toss():
            return opening.start(state, action.face)
    if seat is None:
        raise RuleError("seat_only", f"{action.type} is a player's action, and needs a seat")
    match action:
        case PlaceBet():
            return opening.place_bet(state, seat, Bet(action.colour, action.number))
        case ChooseColour():
            return opening.choose_colour(state, seat, action.colour)
        case MoveBase():
            colour = base_to_move(game, action).colour
            assert colour is not None
            return opening.move_base(state, seat, colour)
        case Approve():
            return opening.approve(state, seat)
        case Resign():
            return turns.resign(state, seat)
        case Lift() | Play() if entry.outcome:
            return turns.apply_outcome(state, seat, entry.outcome)
    raise RuleError("impossible_outcome", f"{action.type} has no outcome")
