"""Play: what each outcome does to hands, turns and the end of the game."""

from collections import Counter
from dataclasses import replace

from polarity.rules.errors import RuleError
from polarity.rules.outcome import DUTY_WORDS, Duty, Outcome
from polarity.rules.outcome_check import check_outcome
from polarity.rules.pieces import Colour, Group, opposite
from polarity.rules.state import Ending, Exit, ExitCause, State, with_item

TURN_LIMIT = 300
PASSABLE: tuple[Duty, ...] = ("lean", "lay_base", "set_down")
"""A lift cannot be missed, so a group that waits to be captured allows no pass."""


def require_turn(state: State, seat: int, *duties: Duty) -> tuple[Duty, Colour]:
    """Check that it is this seat's turn, to do one of `duties` if any are given."""
    state.require_phase("playing")
    assert state.duty is not None
    assert state.colour is not None
    if seat != state.seat:
        raise RuleError("not_your_turn", f"it is the turn of seat {state.seat}, not seat {seat}")
    if duties and state.duty not in duties:
        raise RuleError("wrong_duty", f"the player must now {DUTY_WORDS[state.duty]}")
    return state.duty, state.colour


def colours_to_play(state: State) -> tuple[Colour, ...]:
    """The faces that may be up on what the player now brings in, the turn's colour first."""
    if state.duty is None or state.colour is None:
        return ()
    if state.duty == "set_down" and state.rules.capture == "choice":
        return (state.colour, opposite(state.colour))
    return (state.colour,)


def apply_outcome(state: State, seat: int, outcome: Outcome) -> State:
    return _with_swing(state, seat, _after_outcome(state, seat, outcome))


def _with_swing(state: State, seat: int, after: State) -> State:
    swing = after.coming_gap - state.coming_gap
    return replace(after, swings=(*state.swings, (seat, swing))) if swing else after


def _after_outcome(state: State, seat: int, outcome: Outcome) -> State:
    duty, colour = require_turn(state, seat)
    lifted = _still_lifted(state, outcome)
    check_outcome(state, duty, colours_to_play(state), outcome, lifted)
    state = replace(
        _add_to_hand(state, seat, outcome.to_hand - outcome.played),
        mat=outcome.mat,
        lifted=lifted,
        removed=state.removed + outcome.removed,
        misses=state.misses + (outcome.verdict == "missed"),
        leans=state.leans + (outcome.verdict == "leaned"),
        peak_leaners=max(state.peak_leaners, outcome.mat.leaners.total),
        faults=state.faults + outcome.faults,
    )
    if eliminates(state, outcome.faults):
        state = _eliminate(state, seat, "red")
    if outcome.verdict in ("leaned", "laid", "fault"):
        return _end_turn(state, seat, colour)
    if state.misses >= state.rules.tries:
        return give_up(state, seat)
    return _judge_no_base(state)


def eliminates(state: State, faults: tuple[str, ...]) -> bool:
    return "red" in faults and state.rules.red == "strict"


def time_out(state: State, seat: int) -> State:
    """End the turn and change no count: a real table only keeps turns, or a bot looks ahead."""
    _, colour = require_turn(state, seat)
    return _end_turn(state, seat, colour)


def give_up(state: State, seat: int) -> State:
    """End a turn that came to nothing: it was passed, or its tries or its clock ran out."""
    require_turn(state, seat)
    giver = giver_to(state, seat)
    if giver is not None:
        state = _add_to_hand(_add_to_hand(state, giver, -1), seat, 1)
    return time_out(state, seat)


def giver_to(state: State, seat: int) -> int | None:
    """The rival who hands over a disc if this seat gives up its turn."""
    if state.rules.passing == "free" or state.chosen_duty:
        return None
    rivals = ((seat + later) % state.players for later in range(1, state.players))
    fullest = max(rivals, key=state.hand_of)
    return fullest if state.hand_of(fullest) > 1 else None


def pass_turn(state: State, seat: int) -> State:
    """The same as using up the tries."""
    require_turn(state, seat, *PASSABLE)
    return _with_swing(state, seat, give_up(state, seat))


def resign(state: State, seat: int) -> State:
    state.require_phase("playing")
    state.require_seat(seat)
    assert state.seat is not None
    assert state.colour is not None
    if state.is_out(seat):
        raise RuleError("already_out", f"seat {seat} is already out of the game")
    in_turn = state.side_of(seat) == state.side_of(state.seat)
    # No turn was played, so only `elimination=skip` lets the empty seat use up its colour.
    colour = opposite(state.colour) if state.rules.elimination == "skip" else state.colour
    state = _eliminate(_pocket_lifted(state, seat) if in_turn else state, seat, "resigned")
    if _one_side_left(state):
        return _finish(state, "last_player")
    if in_turn and _ends_on_an_empty_hand(state, seat):
        return _finish(state, "empty_hand")
    return _give_turn(state, seat + 1, colour) if in_turn else state


def is_last_round(state: State) -> bool:
    """Whether a hand is empty, and `last_round=finish` lets the others play the round out."""
    return state.rules.last_round == "finish" and 0 in map(state.hand_of, _still_in(state))


def colours_are_stuck(state: State) -> bool:
    """Whether eliminations have left each of the variant's survivors with a single colour."""
    survivors = state.sides - len(state.eliminated)
    return state.variant and survivors % 2 == 0 and state.rules.elimination == "alternate"


def _still_lifted(state: State, outcome: Outcome) -> Group | None:
    if outcome.verdict == "missed":
        return state.lifted
    if outcome.verdict != "lifted":
        return None
    taken = list((Counter(state.mat.groups) - Counter(outcome.mat.groups)).elements())
    if len(taken) != 1:
        raise RuleError("impossible_outcome", "a lift takes exactly one group off the mat")
    return taken[0]


def _add_to_hand(state: State, seat: int, discs: int) -> State:
    hands = with_item(state.hands, state.side_of(seat), state.hand_of(seat) + discs)
    return replace(state, hands=hands)


def _pocket_lifted(state: State, seat: int) -> State:
    if state.lifted is None:
        return state
    return replace(_add_to_hand(state, seat, state.lifted.size), lifted=None)


def _eliminate(state: State, seat: int, cause: ExitCause) -> State:
    hand = state.hand_of(seat)
    return replace(
        _add_to_hand(state, seat, -hand),
        removed=state.removed + hand,
        eliminated=(*state.eliminated, state.side_of(seat)),
        exits=(*state.exits, Exit(seat, cause)),
    )


def _one_side_left(state: State) -> bool:
    return len(state.eliminated) == state.sides - 1


def _end_turn(state: State, seat: int, colour: Colour) -> State:
    state = replace(_pocket_lifted(state, seat), turns=state.turns + 1)
    if state.chosen_duty:  # A table with no turns stays with its player, and never ends.
        return state
    if _one_side_left(state):
        return _finish(state, "last_player")
    if _ends_on_an_empty_hand(state, seat):
        return _finish(state, "empty_hand")
    if state.turns >= TURN_LIMIT:
        return _finish(state, "empty_hand" if is_last_round(state) else "turn_limit")
    return _give_turn(state, seat + 1, opposite(colour))


def _ends_on_an_empty_hand(state: State, seat: int) -> bool:
    """Once the turn of `seat` is over."""
    if state.rules.last_round == "stop":
        return not state.is_out(seat) and state.hand_of(seat) == 0
    positions = [state.position_of(other) or 0 for other in _still_in(state)]
    return is_last_round(state) and max(positions) <= (state.position_of(seat) or 0)


def _still_in(state: State) -> list[int]:
    return [seat for seat in range(state.players) if not state.is_out(seat)]


def _give_turn(state: State, seat: int, colour: Colour) -> State:
    while state.is_out(seat % state.players):
        seat += 1
        if state.rules.elimination == "skip":
            colour = opposite(colour)
    return _judge_no_base(replace(state, seat=seat % state.players, colour=colour, misses=0))


def _judge_no_base(state: State) -> State:
    if not state.variant and state.duty == "lay_base":
        return _finish(state, "no_base")
    return state


def _finish(state: State, ending: Ending) -> State:
    # `seat` is kept: after `no_base` it names the side that lost.
    return replace(state, phase="over", ending=ending)
