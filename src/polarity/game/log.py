"""The log, and the game that it adds up to."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from polarity.game.actions import Action, Clock, Model, Seat, Whole
from polarity.game.board import Board, Spot
from polarity.game.chance import HIGHEST_SEED
from polarity.game.situation import Mark, Miss
from polarity.physics.disc_set import DiscSet
from polarity.rules import opening
from polarity.rules.house_rules import HouseRules
from polarity.rules.outcome import Outcome
from polarity.rules.state import State

Phase = Literal["lobby", "betting", "bases", "playing", "over"]

HOST = -1
"""Stands for the host where a player's member number would."""


class Setup(Model):
    """How a game was created. The log may change its seats, house rules and clock."""

    players: Whole
    mode: Literal["digital"] = "digital"
    rules: HouseRules = HouseRules()
    set: DiscSet = DiscSet()
    clock: Clock = 0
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
    wins: int = 0
    stand_in: str | None = None
    """The bot that plays for this person while they are away."""

    @property
    def played_by(self) -> str | None:
        return self.bot or self.stand_in


@dataclass(frozen=True)
class Event:
    """The latest thing that happened in play."""

    index: int
    entry: Entry
    before: State


@dataclass(frozen=True)
class Game:
    setup: Setup
    state: State
    clock: int
    players: tuple[Player, ...] = ()
    host: int = HOST
    start_called: bool = False
    board: Board = ()
    anchors: Mapping[int, Spot] = field(default_factory=dict)
    """Where each disc stood when the turn began, or was set down."""
    last: Event | None = None
    action_ids: frozenset[tuple[int, str | int]] = frozenset()
    """The ids that actions came with, each with its sender's member number."""
    version: int = 0
    """How many entries there have been."""
    log: tuple[Entry, ...] = ()
    """The latest entries: all of them, unless a server has moved some to its database."""

    @classmethod
    def new(cls, setup: Setup) -> "Game":
        return cls(setup, opening.new_game(setup.players, setup.rules), setup.clock)

    @property
    def phase(self) -> Phase:
        return "lobby" if len(self.players) < self.state.players else self.state.phase

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    def seat_of(self, member: int) -> int | None:
        return next((s for s, player in enumerate(self.players) if player.member == member), None)

    def member_in(self, seat: int | None) -> int:
        return HOST if seat is None else self.players[seat].member
