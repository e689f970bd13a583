"""Folding a game that is played on a real table."""

from dataclasses import replace

from polarity.game.fold import companion_reports, corrections, seating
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
from polarity.game.model.final_count import FinalCount
from polarity.game.model.log import Entry, Event, GameState, Undoable
from polarity.rules import opening, turns
from polarity.rules.errors import RuleError
from polarity.rules.pieces import ByColour, Mat
from polarity.rules.ranking import Finisher, finishers_of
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
            started = opening.start(_with_colours(game), face)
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


def _with_colours(game: GameState) -> State:
    """Unless the table has said otherwise, seat 0 plays white, or whoever an evening has start."""
    state = game.state
    if state.variant or state.white_side is not None:
        return state
    goes_round = game.evening and game.evening.earlier
    return opening.name_white(state, (state.drawn or 0) if goes_round else 0)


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
    now = {name: getattr(game, name) for name in (*kept, "evening")}
    return replace(game.undoable.before, **now, finish_agreed=frozenset())


def final_count_of(game: GameState, told: Finish) -> FinalCount:
    if game.phase == "betting":
        raise RuleError("wrong_phase", "the game cannot end before all bets are in")
    state = _with_colours(game)
    return corrections.recounted(
        FinalCount(_finishers(state, game.names), ByColour(0, 0), state.rules), told
    )


def _finishers(state: State, names: tuple[str, ...]) -> tuple[Finisher, ...]:
    """As far as the table has told. Whether a side lost for want of a base is for it to say."""
    finishers = finishers_of(replace(state, phase="over"), names)
    return tuple(replace(finisher, left_without_base=False) for finisher in finishers)
