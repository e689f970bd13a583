"""Folding a game that is played on a real table."""

from dataclasses import replace

from polarity.game.fold import companion_reports, seating
from polarity.game.model.actions import Resign
from polarity.game.model.companion_actions import (
    CapturedGroup,
    Faulted,
    Finish,
    Leaned,
    NameWhite,
    NextTurn,
    PlaceRed,
    Track,
    Undo,
)
from polarity.game.model.log import Entry, Event, FinalCount, GameState, Undoable
from polarity.rules import opening, turns
from polarity.rules.deal import deal
from polarity.rules.errors import BadValueError, RuleError
from polarity.rules.pieces import ByColour, Mat
from polarity.rules.ranking import Finisher
from polarity.rules.state import State


def apply(game: GameState, entry: Entry) -> GameState:
    action, state = entry.action, game.state
    seat = state.seat
    match action:
        case Track():
            # With nothing told, turns go by unseen.
            unseen = game.tracking == "none" and game.phase == "playing"
            return replace(game, tracking=action.level, unseen_turns=game.unseen_turns or unseen)
        case Undo():
            return _undo(game)
        case Finish():
            return replace(game, counted=final_count_of(game, action), undoable=None)
        case NameWhite():
            seat = action.seat
            changed = replace(game, state=opening.name_white(state, seat))
        case PlaceRed(face=face) if face:
            started = opening.start(_with_colours(state), face)
            changed = replace(
                game, state=replace(started, mat=Mat(singles=state.mat.discs)), board=()
            )
        case Resign():
            seat = seating.require_seat(game, entry.seat)
            last = Event(game.version, entry, state)
            changed = replace(game, state=turns.resign(state, seat), last=last)
        case NextTurn() | Leaned() | CapturedGroup() | Faulted():
            changed = _tell(game, action)
        case _:
            raise RuleError("impossible_outcome", f"{action.type} has no outcome")
    return replace(changed, undoable=Undoable(game, action, seat), finish_agreed=frozenset())


def _with_colours(state: State) -> State:
    return state if state.variant or state.white_side is not None else opening.name_white(state, 0)


def _tell(game: GameState, told: NextTurn | Leaned | CapturedGroup | Faulted) -> GameState:
    state = game.state
    state.require_phase("playing")
    seat = state.seat
    assert seat is not None
    match told:
        case NextTurn():
            return replace(game, state=turns.time_out(state, seat), last=None, skipped_turns=True)
        case Leaned():
            outcomes = companion_reports.leaned(state, seat)
        case CapturedGroup():
            outcomes = companion_reports.captured(state, seat, told)
        case Faulted():
            outcomes = companion_reports.faulted(state, told)
    for outcome in outcomes:
        state = turns.apply_outcome(state, seat, outcome)
    entry = Entry(seat=seat, action=told, outcome=outcomes[-1])
    return replace(game, state=state, last=Event(game.version, entry, game.state))


def _undo(game: GameState) -> GameState:
    if game.undoable is None:
        raise RuleError(
            "nothing_to_undo", "there is nothing to undo; bets are locked once all are in"
        )
    kept = ("players", "hosting", "notices", "tracking", "unseen_turns", "version", "log")
    now = {name: getattr(game, name) for name in kept}
    return replace(game.undoable.before, **now, finish_agreed=frozenset())


def final_count_of(game: GameState, told: Finish) -> FinalCount:
    if game.phase == "betting":
        raise RuleError("wrong_phase", "the game cannot end before all bets are in")
    state = _with_colours(game.state)
    if len(told.hands) != state.players:
        raise BadValueError(
            "bad_count_hands",
            f"give {state.players} hands, one for each seat, not {len(told.hands)}",
        )
    order = _order_out(state, told.eliminated)
    finishers = tuple(
        Finisher(
            name,
            hand,
            state.bets[seat],
            state.colour_owned_by(seat),
            order.get(state.side_of(seat)),
        )
        for seat, (name, hand) in enumerate(zip(game.names, told.hands, strict=True))
    )
    rules = state.rules if told.discs is None else replace(state.rules, discs=told.discs)
    deal(state.players, rules)  # Refuses a set that is too small to have been dealt.
    return FinalCount(finishers, ByColour(told.white, told.black), rules)


def _order_out(state: State, seats: tuple[int, ...] | None) -> dict[int, int]:
    """When each eliminated side went out. If that is not known of all, they share a rank."""
    for seat in seats or ():
        state.require_seat(seat)
    sides = set(state.eliminated if seats is None else map(state.side_of, seats))
    if not sides.issubset(state.eliminated):
        return dict.fromkeys(sides, 0)
    return {side: place for place, side in enumerate(s for s in state.eliminated if s in sides)}
