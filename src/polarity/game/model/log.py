"""The log, and the game that it adds up to."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field, Strict

from polarity.game.model.action_ids import ActionIds
from polarity.game.model.actions import Action
from polarity.game.model.board import Board, Spot
from polarity.game.model.chance import HIGHEST_SEED
from polarity.game.model.companion_actions import Tracking
from polarity.game.model.evening_actions import FinishedGame
from polarity.game.model.final_count import FinalCount
from polarity.game.model.situation import Mark, Miss
from polarity.game.model.values import Clock, Model, Seat, Whole
from polarity.physics.disc_set import DiscSet
from polarity.rules import opening
from polarity.rules.editions import Edition
from polarity.rules.house_rules import HouseRules
from polarity.rules.outcome import Outcome
from polarity.rules.ranking import Result, finishers_of
from polarity.rules.state import State

Phase = Literal["lobby", "betting", "bases", "playing", "over"]
Mode = Literal["digital", "companion"]
NoticeKind = Literal[
    "timed_out", "rules_changed", "stand_in_bet", "host_claimed", "host_returned", "seat_recovered"
]

HOST = -1
"""Stands for the host where a player's member number would."""


class Setup(Model):
    """How a game was created. The log may change its seats, house rules, clock and help."""

    players: Whole
    mode: Mode = "digital"
    rules: HouseRules = HouseRules()
    set: DiscSet = DiscSet()
    clock: Clock = 0
    aids: Annotated[bool, Strict()] = True
    by_feel: Annotated[bool, Strict()] = False
    """No gauge, no help in finding room, and no aids."""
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
    join_id: str | int | None = None
    stand_in: str | None = None
    """The bot that plays for this person while they are away."""
    recovered: bool = False
    """Whether the seat was handed back. Its holder is then not shown its bet, nor given hints."""

    @property
    def played_by(self) -> str | None:
        return self.bot or self.stand_in


@dataclass(frozen=True)
class Hosting:
    member: int = HOST
    claimed: bool = False
    """Whether the powers were taken while the host was silent, which limits them."""
    claimed_from: int | None = None
    """Who may take them back at any time."""


@dataclass(frozen=True)
class Notice:
    index: int
    """Of the entry that caused it."""
    kind: NoticeKind
    member: int
    discs: int = 0
    """Lifted discs that joined the hand when the time ran out."""


@dataclass(frozen=True)
class Undoable:
    """A report from a real table, and what an undo goes back to."""

    before: "GameState" = field(repr=False, compare=False)
    action: Action
    seat: int | None
    """Whom it was about."""


@dataclass(frozen=True)
class Event:
    """The latest thing that happened in play."""

    index: int
    entry: Entry
    before: State
    board: Board = ()
    anchors: Mapping[int, Spot] = field(default_factory=dict)
    """The board and its anchors before it."""


@dataclass(frozen=True)
class Evening:
    games: int
    earlier: tuple[FinishedGame, ...] = ()
    chairs: tuple[str, ...] = ()
    """Everyone present, clockwise."""
    edition: Edition = "original"
    """For its first game of the variant, if it began with the base game."""
    waiting: tuple[Player, ...] = ()
    """Those of them who have no seat in this game."""
    next_variant: bool | None = None
    """This and what follows are the host's wishes for the next game."""
    next_rules: HouseRules | None = None
    next_rules_for: int | None = None
    """The number of seats that those were chosen for."""
    volunteers: tuple[str, ...] = ()

    @property
    def number(self) -> int:
        """Of this game, from 1."""
        return len(self.earlier) + 1


@dataclass(frozen=True)
class GameState:
    setup: Setup
    state: State
    clock: int
    aids: bool = True
    by_feel: bool = False
    players: tuple[Player, ...] = ()
    hosting: Hosting = Hosting()
    notices: tuple[Notice, ...] = ()
    start_called: bool = False
    board: Board = ()
    anchors: Mapping[int, Spot] = field(default_factory=dict)
    """Where each disc stood when the turn began, or was set down."""
    last: Event | None = None
    action_ids: ActionIds = field(default_factory=ActionIds)
    tracking: Tracking = "turns"
    """How much a real table tells the companion."""
    undoable: Undoable | None = None
    skipped_turns: bool = False
    """Whether a real table has passed a turn without saying what happened."""
    unseen_turns: bool = False
    """Whether a real table has played on while telling nothing, which no undo can take back."""
    finish_agreed: frozenset[int] = frozenset()
    """The members who have agreed to end the game, since the table's last report."""
    counted: FinalCount | None = None
    """What a real table found at the end."""
    miscount: FinalCount | None = None
    """What it had found before its latest correction."""
    evening: Evening | None = None
    version: int = 0
    """How many entries there have been."""
    log: tuple[Entry, ...] = ()
    """The latest entries: all of them, unless a server has moved some to its database."""

    @classmethod
    def new(cls, setup: Setup) -> "GameState":
        state = opening.new_game(setup.players, setup.rules)
        return cls(setup, state, setup.clock, setup.aids, setup.by_feel)

    @property
    def host(self) -> int:
        return self.hosting.member

    @property
    def allows_aids(self) -> bool:
        return self.aids and not self.by_feel

    @property
    def counts_are_whole(self) -> bool:
        """Whether a real table told every turn's faults, so that the counts can be trusted."""
        return self.tracking == "faults" and not (self.skipped_turns or self.unseen_turns)

    @property
    def phase(self) -> Phase:
        if len(self.players) < self.state.players:
            return "lobby"
        if self.is_companion and (self.counted or self.state.phase == "over"):
            # The bets stay secret until the table has checked its count.
            return "over" if self.counted else "playing"
        return self.state.phase

    @property
    def is_companion(self) -> bool:
        return self.setup.mode == "companion"

    @property
    def final_count(self) -> FinalCount:
        """Once the game is over."""
        state = self.state
        return self.counted or FinalCount(
            finishers_of(state, self.names), state.scoring_mat.tower_discs, state.rules
        )

    @property
    def result(self) -> Result:
        return self.final_count.result

    @property
    def evening_games(self) -> tuple[FinishedGame, ...]:
        """The finished games that count in the evening, this one included."""
        if self.evening is None:
            return ()
        games, state = self.evening.earlier, self.state
        if self.phase == "over":
            first = state.drawn or 0
            if self.is_companion and state.white_side not in (None, state.side_of(first)):
                first = state.white_side  # A real table made its own toss.
            games += (FinishedGame(count=self.final_count, miscount=self.miscount, first=first),)
        return games[: self.evening.games]

    def wins_of(self, player: Player) -> int:
        """In earlier games. An evening's follow the corrections to its counts."""
        if self.evening is None:
            return player.wins
        return sum(player.name in game.count.result.winners for game in self.evening.earlier)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def people(self) -> set[int]:
        """The members who are not bots: the players, and a host who holds no seat."""
        players = {player.member for player in self.players if not player.bot}
        if self.evening and self.seat_of(self.host) is None:
            players.add(self.host)
        return players | {HOST} if HOST in (self.host, self.hosting.claimed_from) else players

    def seat_of(self, member: int) -> int | None:
        return next((s for s, player in enumerate(self.players) if player.member == member), None)

    def member_in(self, seat: int | None) -> int:
        return HOST if seat is None else self.players[seat].member

    def has_had(self, seat: int | None, action: Action) -> bool:
        """Whether the same sender has already made an action with this one's id."""
        return (self.member_in(seat), action.id) in self.action_ids
