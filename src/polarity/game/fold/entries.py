"""Folding the log by the rules. Nothing here runs the physics."""

from collections.abc import Iterable
from dataclasses import replace

from polarity.game.fold import companion, corrections, evening, seating
from polarity.game.fold.notices import notices_after
from polarity.game.model.actions import (
    Action,
    Approve,
    ChooseColour,
    Draw,
    Leave,
    Lift,
    MoveBase,
    Pass,
    PlaceBet,
    Play,
    Resign,
    Start,
    TimeOut,
    Toss,
)
from polarity.game.model.board import Piece, check_board, piece_with, stacks_of
from polarity.game.model.companion_actions import CorrectCount, Finish, TableAction, Track
from polarity.game.model.log import Entry, Event, GameState
from polarity.rules import opening, turns
from polarity.rules.bets import Bet
from polarity.rules.errors import BadValueError, RuleError
from polarity.rules.state import State

DIGITAL_ONLY = (
    *("choose_colour", "move_base", "approve", "start", "toss"),
    *("lift", "play", "pass", "time_out", "stand_in"),
)


def after(game: GameState, entries: Iterable[Entry]) -> GameState:
    """The game once these entries are added. Raises RuleError if one cannot be."""
    added = tuple(entries)
    log = game.log + added
    for entry in added:
        game = fold(game, entry)
    return replace(game, log=log)


def fold(game: GameState, entry: Entry) -> GameState:
    """One step of `after`, which leaves `game.log` alone."""
    before, action, ids = game, entry.action, game.action_ids
    if entry.seat is not None:
        seating.require_seat(game, entry.seat)
    if action.id is not None:
        ids = ids.adding((game.member_in(entry.seat), action.id))
    require_mode(game, action)
    if isinstance(action, evening.EveningAction):
        game = evening.apply(game, action)
    elif isinstance(action, CorrectCount):
        game = corrections.apply(game, action)
    elif isinstance(action, Leave) and game.evening and game.phase == "over":
        game = evening.without(game, game.names[seating.require_seat(game, entry.seat)])
    elif game.phase == "over" and action.type not in ("hand_over", "claim_host"):
        raise RuleError("wrong_phase", "the game is over")
    elif isinstance(action, seating.Seating):
        game = evening.after_seating(before, seating.apply(game, entry.seat, action), action)
    elif isinstance(action, TableAction | Finish) or (
        game.is_companion and action.type == "resign"
    ):
        if not isinstance(action, Track):
            require_full(game)
        game = companion.apply(game, entry)
    else:
        require_full(game)
        game = _play(game, entry)
    notices = notices_after(before, game, entry)
    return replace(game, version=game.version + 1, action_ids=ids, notices=notices)


def require_mode(game: GameState, action: Action) -> None:
    if isinstance(action, TableAction | Finish | CorrectCount) and not game.is_companion:
        raise RuleError("wrong_mode", f"{action.type} is for a companion room")
    if action.type in DIGITAL_ONLY and game.is_companion:
        raise RuleError("wrong_mode", f"{action.type} is for a digital room")


def require_full(game: GameState) -> None:
    if game.phase == "lobby":
        free = game.state.players - len(game.players)
        raise RuleError("wrong_phase", f"the game has not begun: {free} seat(s) are still free")


def base_to_move(game: GameState, action: MoveBase) -> Piece:
    game.state.require_phase("bases")
    base = piece_with(game.board, action.disc)
    if base is None:
        raise BadValueError("no_such_disc", f"disc {action.disc} is not a base on the mat")
    return base


def _play(game: GameState, entry: Entry) -> GameState:
    state = _next_state(game, entry)
    board = game.board if entry.board is None else entry.board
    if state.drawn is not None:
        check_board(board, state.mat, state.rules.discs, has_red=state.red_face is not None)
    spots = {disc: stack.spot for stack in stacks_of(board) for disc in stack.discs}
    if game.phase == "playing" and state.turns == game.state.turns:
        spots = {disc: game.anchors.get(disc, spot) for disc, spot in spots.items()}
    event = Event(game.version, entry, game.state, game.board, game.anchors)
    return replace(
        game,
        state=state,
        board=board,
        anchors=spots,
        start_called=isinstance(entry.action, Start),
        last=event if game.phase == "playing" else None,
    )


def _next_state(game: GameState, entry: Entry) -> State:
    state, action = game.state, entry.action
    match action:
        case Draw():
            return opening.draw(state, action.seat, action.odd_base)
        case Start():
            opening.require_ready(state)
            return state
        case Toss():
            return opening.start(state, action.face)
    seat = seating.require_seat(game, entry.seat)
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
        case Pass():
            return turns.pass_turn(state, seat)
        case TimeOut():
            return turns.give_up(state, seat)
        case Lift() | Play() if entry.outcome:
            return turns.apply_outcome(state, seat, entry.outcome)
    raise RuleError("impossible_outcome", f"{action.type} has no outcome")
