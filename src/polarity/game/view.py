"""The one door out of a game. A view is built field by field, so no secret leaves by default."""

import math
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import Literal

from polarity.game.evening_view import EveningView, evening_view
from polarity.game.fold import seating
from polarity.game.model.board import RED, Captured, Kind, Piece, piece_with
from polarity.game.model.companion_actions import Faulted, Tracking
from polarity.game.model.log import HOST, Event, GameState, Mode, NoticeKind, Phase
from polarity.game.model.situation import Mark, Miss
from polarity.game.model.values import Shown
from polarity.game.score_breakdown import BetScore, break_down
from polarity.game.summary import ending_of
from polarity.game.table_rules import TableRules, table_rules_of
from polarity.physics.disc_set import DiscSet
from polarity.physics.stack import Stack
from polarity.rules import judging, opening, turns
from polarity.rules.bets import Bet
from polarity.rules.outcome import Duty, Fault, Verdict
from polarity.rules.pieces import ByColour, Colour, Mat, RedFace
from polarity.rules.ranking import Result
from polarity.rules.scoring import Term
from polarity.rules.state import Ending, Exit

May = Literal["bet", "choose_colour", "move_base", "approve", "lift", "play", "resign"]
Unjudged = Literal["resigned", "timed_out", "passed"]

_UNJUDGED: dict[str, Unjudged] = {"resign": "resigned", "time_out": "timed_out", "pass": "passed"}


class PlayerView(Shown):
    name: str
    bot: str | None
    stand_in: str | None
    """The bot that plays for this person while they are away."""
    tremor: float
    wins: int
    """In the games that this one is a rematch of."""
    hand: int
    has_bet: bool
    bet: Bet | None
    """Null unless it is the caller's own, or the game is over."""
    colour: Colour | None
    """In the base game, the colour of this player's side."""
    approved: bool
    eliminated: bool
    exit: Exit | None
    """Who put this player's side out, and how. Null if a real table only said so at its count."""
    recovered: bool
    """Whether the seat was handed back, so that its holder is not shown its bet."""
    swing: int
    """Discs that this seat's moves have sent towards white towers, less those towards black."""
    may: tuple[May, ...]
    """The actions now open to this seat."""


class PieceView(Shown):
    kind: Kind
    colour: Colour | None
    stacks: tuple[Stack, ...]
    caught: tuple[Captured, ...]

    @property
    def piece(self) -> Piece:
        return Piece(self.kind, self.stacks, self.caught)


class TurnView(Shown):
    number: int
    seat: int
    colour: Colour
    colours: tuple[Colour, ...]
    """The faces that may be up on what is brought in."""
    duty: Duty
    lifted: int
    """The size of the tower to set down."""
    tries_left: int
    may_pass: bool


class EventView(Shown):
    """What last happened in play."""

    index: int
    seat: int
    colour: Colour | None
    duty: Duty | None
    verdict: Verdict | Unjudged
    miss: Miss | None
    faults: tuple[Fault, ...]
    marks: tuple[Mark, ...]
    played: bool
    hand_change: int
    removed: int
    eliminated: bool
    ended_turn: bool


class NoticeView(Shown):
    index: int
    """The version that it happened at, by which a page remembers that it was read."""
    kind: NoticeKind
    seat: int | None
    """Whom it is about; null for a host who holds no seat."""
    discs: int


class ReportView(Shown):
    """The latest thing that a real table told, which is what an undo would take back."""

    index: int
    type: str
    seat: int | None
    faults: tuple[Fault, ...]


class CompanionView(Shown):
    tracking: Tracking
    mat: Mat
    """As far as the table has told. `fault` and `captured` name towers and groups by index."""
    counts_are_whole: bool
    """Whether every turn's faults were told, so that the hands and towers can be trusted."""
    undo: str | None
    """The type of the action that an undo would take back."""
    report: ReportView | None
    finish_agreed: tuple[int, ...]
    """The seats that have agreed to a claimed host entering the final count."""
    corrected_from: Result | None
    """The result before the latest correction to the final count."""


class View(TableRules):
    mode: Mode
    phase: Phase
    version: int
    """The length of the log."""
    clock: int
    """Seconds for a turn; 0 for no clock."""
    aids: bool
    """Whether overlays and hints are allowed."""
    by_feel: bool
    """Whether players get no gauge and no help in finding room."""
    host_seat: int | None
    """The seat that hosting was handed over to."""
    host_claimed: bool
    """Whether hosting was claimed from a silent host, which limits its powers."""
    notices: tuple[NoticeView, ...]
    seating_open: bool
    """Whether the host can still change the seats and the house rules."""
    set: DiscSet
    players: tuple[PlayerView, ...]
    drawn: int | None
    """The variant's first player, or the winner of the base game's toss."""
    odd_base: Colour | None
    """The colour drawn for the last base, if the total is odd."""
    red_face: RedFace | None
    dot_warning: bool
    """Whether the red disc has been nudged most of the way off its dot."""
    colours_stuck: bool
    """Whether eliminations have left each survivor with one colour."""
    turn: TurnView | None
    last_round: bool
    """Whether a hand is empty, and the others are playing the round out."""
    towers: ByColour
    board: tuple[PieceView, ...]
    last: EventView | None
    ending: Ending | None
    result: Result | None
    arithmetic: tuple[tuple[Term, ...], ...] | None
    """For each seat, the terms of its score."""
    other_bets: tuple[tuple[BetScore, ...], ...] | None
    """For each seat, what each bet would have scored."""
    companion: CompanionView | None
    evening: EveningView | None


def view_of(game: GameState, seats: Collection[int] = ()) -> View:
    """The game as the holder of `seats` may see it; with none, as a spectator may."""
    state, setup = game.state, game.setup
    over = game.phase == "over"
    breakdown = break_down(game.final_count) if over else None
    return View(
        **dict(table_rules_of(state.players, state.rules)),
        mode=setup.mode,
        phase=game.phase,
        version=game.version,
        clock=game.clock,
        aids=game.allows_aids,
        by_feel=game.by_feel,
        host_seat=game.seat_of(game.host),
        host_claimed=game.hosting.claimed,
        notices=tuple(_notices(game)),
        seating_open=seating.is_open(game),
        set=setup.set,
        players=tuple(_player(game, s, s in seats) for s in range(len(game.players))),
        drawn=state.drawn,
        odd_base=state.odd_base,
        red_face=state.red_face,
        dot_warning=_dot_warning(game),
        colours_stuck=turns.colours_are_stuck(state),
        turn=turn_view(game),
        last_round=state.phase == "playing" and not over and turns.is_last_round(state),
        towers=breakdown.result.towers if breakdown else state.scoring_mat.tower_discs,
        board=tuple([_piece_view(p.kind, p.stacks, p.caught) for p in game.board]),
        last=event_view(game, game.last) if game.last else None,
        ending=ending_of(game),
        result=breakdown.result if breakdown else None,
        arithmetic=breakdown.arithmetic if breakdown else None,
        other_bets=breakdown.other_bets if breakdown else None,
        companion=_companion(game) if game.is_companion else None,
        evening=evening_view(game),
    )


def open_actions(game: GameState, seat: int) -> tuple[May, ...]:
    state = game.state
    if game.phase == "betting":
        return ("bet",)
    if game.is_companion:
        in_play = game.phase == state.phase == "playing" and not state.is_out(seat)
        return ("resign",) if in_play else ()
    if game.phase == "bases":
        if opening.must_choose_colour(state, seat):
            return ("choose_colour",)
        if opening.may_arrange(state, seat):
            return ("move_base",) if _approves(game, seat) else ("move_base", "approve")
    if game.phase != "playing" or state.is_out(seat):
        return ()
    if seat != state.seat:
        return ("resign",)
    return ("lift" if state.duty == "lift" else "play", "resign")


def waited_for(game: GameState) -> tuple[int, ...]:
    """The seats that must act for the game to go on."""
    return tuple(
        seat
        for seat in range(len(game.players))
        if set(open_actions(game, seat)) - {"move_base", "resign"}
        and not (game.phase == "betting" and game.state.bets[seat])
    )


@lru_cache(maxsize=1024)  # Few pieces move between one view and the next.
def _piece_view(kind: Kind, stacks: tuple[Stack, ...], caught: tuple[Captured, ...]) -> PieceView:
    return PieceView(kind=kind, colour=Piece(kind, stacks).colour, stacks=stacks, caught=caught)


def _notices(game: GameState) -> Iterator[NoticeView]:
    for notice in game.notices:
        seat = game.seat_of(notice.member)
        if seat is not None or notice.member == HOST:
            yield NoticeView(index=notice.index, kind=notice.kind, seat=seat, discs=notice.discs)


def _companion(game: GameState) -> CompanionView:
    report = None
    if told := game.undoable:
        faults = told.action.faults if isinstance(told.action, Faulted) else ()
        report = ReportView(
            index=told.before.version, type=told.action.type, seat=told.seat, faults=faults
        )
    return CompanionView(
        tracking=game.tracking,
        mat=game.state.mat,
        counts_are_whole=game.counts_are_whole,
        undo=report.type if report else None,
        report=report,
        finish_agreed=tuple(
            seat for seat, player in enumerate(game.players) if player.member in game.finish_agreed
        ),
        corrected_from=game.miscount.result if game.miscount else None,
    )


def _approves(game: GameState, seat: int) -> bool:
    return game.state.side_of(seat) in game.state.approved


def _player(game: GameState, seat: int, is_own: bool) -> PlayerView:
    state, player = game.state, game.players[seat]
    may_see_bet = game.phase == "over" or (is_own and not player.recovered)
    counted = game.counted.finishers[seat] if game.counted else None
    eliminated = counted.out is not None if counted else state.is_out(seat)
    return PlayerView(
        name=player.name,
        bot=player.bot,
        stand_in=player.stand_in,
        tremor=player.tremor,
        wins=game.wins_of(player),
        hand=counted.hand if counted else state.hand_of(seat),
        has_bet=state.bets[seat] is not None,
        bet=state.bets[seat] if may_see_bet else None,
        colour=counted.colour if counted else state.colour_owned_by(seat),
        approved=_approves(game, seat),
        eliminated=eliminated,
        exit=state.exit_of(seat) if eliminated else None,
        recovered=player.recovered,
        swing=sum(swing for mover, swing in state.swings if mover == seat),
        may=open_actions(game, seat),
    )


def turn_view(game: GameState) -> TurnView | None:
    state = game.state
    if game.counted or state.duty is None or state.seat is None or state.colour is None:
        return None
    return TurnView(
        number=state.turns + 1,
        seat=state.seat,
        colour=state.colour,
        colours=turns.colours_to_play(state),
        duty=state.duty,
        lifted=state.lifted.size if state.lifted else 0,
        tries_left=state.rules.tries - state.misses,
        may_pass=state.duty in turns.PASSABLE and not game.is_companion,
    )


def _dot_warning(game: GameState) -> bool:
    red = piece_with(game.board, RED)
    if red is None:
        return False
    return judging.dot_cover(math.hypot(*red.spot), game.setup.set.diameter) < judging.DOT_WARNING


def event_view(game: GameState, event: Event) -> EventView:
    entry, before, after = event.entry, event.before, game.state
    seat, outcome = entry.seat, entry.outcome
    assert seat is not None
    return EventView(
        index=event.index,
        seat=seat,
        colour=before.colour,
        duty=before.duty,
        verdict=outcome.verdict if outcome else _UNJUDGED[entry.action.type],
        miss=entry.miss,
        faults=outcome.faults if outcome else (),
        marks=entry.marks,
        played=bool(outcome and outcome.played),
        hand_change=after.hand_of(seat) - before.hand_of(seat),
        removed=after.removed - before.removed,
        eliminated=after.is_out(seat),
        ended_turn=after.turns != before.turns,
    )
