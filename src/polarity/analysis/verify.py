"""Running a recorded game again, to see whether it comes out the same."""

import math
from collections.abc import Callable, Sequence

from polarity.game.acting import work_out
from polarity.game.draws import due_draw
from polarity.game.fold.entries import fold
from polarity.game.model.actions import Draw, Toss
from polarity.game.model.board import Board, stacks_of
from polarity.game.model.log import Entry, GameState, Setup
from polarity.rules.errors import RuleError
from polarity.rules.outcome import Outcome

# Processors round differently. Each try starts from the recorded poses, so this does not add up.
SAME_PLACE = 0.05  # mm
SAME_AXIS = 0.005


def first_difference(
    setup: Setup, log: Sequence[Entry], progress: Callable[[int], None] | None = None
) -> str | None:
    """Where and how the log differs from what its actions give now; None if it does not."""
    game = GameState.new(setup)
    for index, recorded in enumerate(log):
        action = recorded.action
        try:
            due = due_draw(game)
            if not (due or isinstance(action, Draw | Toss)):
                due = work_out(game, recorded.seat, action)
            if due and recorded.board is None and _is_miss(recorded):
                # A long record leaves these poses out. The next ones that it has check them.
                recorded = recorded.model_copy(update={"board": due.board})
            difference = _difference(recorded, due)
        except RuleError as error:
            difference = f"the action is refused: {error}"
        if difference:
            return f"log[{index}] ({action.type}): {difference}"
        game = fold(game, recorded)
        if progress:
            progress(index)
    return None


def _is_miss(entry: Entry) -> bool:
    return entry.outcome is not None and entry.outcome.verdict == "missed"


def _difference(recorded: Entry, rerun: Entry | None) -> str | None:
    if rerun is None or rerun.action != recorded.action:
        return "the seed gives another draw"
    if rerun.outcome != recorded.outcome:
        return f"recorded as {in_words(recorded.outcome)}, it now gives {in_words(rerun.outcome)}"
    return moved_between(recorded.board or (), rerun.board or ())


def moved_between(recorded: Board, rerun: Board) -> str | None:
    """How two boards differ by more than rounding; None if they do not."""
    was, now = stacks_of(recorded), stacks_of(rerun)
    if [stack.discs for stack in was] != [stack.discs for stack in now]:
        return "other discs are on the mat"
    for old, new in zip(was, now, strict=True):
        if (distance := math.dist(old.centre, new.centre)) > SAME_PLACE:
            return f"disc {old.discs[0]} rests {distance:.2f} mm from where it was recorded"
        if math.dist(old.axis, new.axis) > SAME_AXIS:
            return f"disc {old.discs[0]} rests at another angle than was recorded"
    return None


def in_words(outcome: Outcome | None) -> str:
    if outcome is None:
        return "no outcome"
    return f"{' + '.join(outcome.faults) or outcome.verdict} ({outcome.mat.discs} discs on the mat)"
