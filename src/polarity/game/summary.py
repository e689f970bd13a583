"""A finished game in figures."""

from dataclasses import asdict
from typing import Any

from polarity.game.log import Game
from polarity.rules.outcome import FAULTS
from polarity.rules.scoring import result_of


def summarise(game: Game) -> dict[str, Any]:
    """What `simulate` and `replay` print."""
    state = game.state
    mat = state.scoring_mat
    return {
        **asdict(result_of(state, game.names)),
        "seed": game.setup.seed,
        "turns": state.turns,
        "end": state.ending,
        "faults": {fault: state.faults.count(fault) for fault in FAULTS},
        "leans": state.leans,
        "peak_leaners": state.peak_leaners,
        "discs": {
            "in_hands": sum(state.hands),
            "bases": mat.bases.total,
            "leaners": mat.leaners.total,
            "in_towers": mat.tower_discs.total,
            "in_groups": sum(group.loose for group in mat.groups),
            "removed": state.removed,
            "unused": state.unused,
        },
    }
