"""A finished game in figures."""

from dataclasses import asdict
from typing import Any

from polarity.game.model.final_count import FinalCount
from polarity.game.model.log import GameState
from polarity.rules.deal import deal
from polarity.rules.final_count import ending_shown_by
from polarity.rules.outcome import FAULTS
from polarity.rules.ranking import seats_by_side
from polarity.rules.state import Ending, State


def summarise(game: GameState) -> dict[str, Any]:
    """What `simulate` and `replay` print."""
    state = game.state
    return {
        **asdict(game.result),
        "seed": game.setup.seed,
        "turns": state.turns,
        "end": ending_of(game),
        "faults": {fault: state.faults.count(fault) for fault in FAULTS},
        "leans": state.leans,
        "peak_leaners": state.peak_leaners,
        "discs": _counted_discs(game.counted) if game.counted else _tracked_discs(state),
    }


def ending_of(game: GameState) -> Ending | None:
    if game.counted:
        return ending_shown_by(game.counted.finishers)
    return game.state.ending


def _tracked_discs(state: State) -> dict[str, int]:
    mat = state.scoring_mat
    return {
        "in_hands": sum(state.hands),
        "bases": mat.bases.total,
        "leaners": mat.leaners.total,
        "in_towers": mat.tower_discs.total,
        "in_groups": sum(group.loose for group in mat.groups),
        "removed": state.removed,
        "unused": state.unused,
    }


def _counted_discs(count: FinalCount) -> dict[str, int]:
    """A real table counts only what scores."""
    known = {
        "in_hands": sum(count.finishers[seats[0]].hand for seats in seats_by_side(count.finishers)),
        "in_towers": count.towers.total,
        "unused": deal(len(count.finishers), count.rules).unused,
    }
    unknown = dict.fromkeys(("bases", "leaners", "in_groups", "removed"), 0)
    return {**known, **unknown, "uncounted": count.rules.discs - sum(known.values())}
