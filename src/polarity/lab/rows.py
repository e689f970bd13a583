"""A finished game as rows, one for each seat."""

from collections import Counter
from typing import Any

from polarity.game.model.log import GameState
from polarity.game.summary import ending_of
from polarity.rules import opening
from polarity.rules.ranking import seats_by_side

Row = dict[str, Any]

PERSON = "person"

COLUMNS: dict[str, type] = {
    **{"game": int, "seat": int, "bot": str, "score": int, "rank": int, "win": float},
    **{"position": int, "bet_colour": str, "bet_number": int, "colour": str},
    **{"hand": int, "eliminated": bool, "went_out": bool, "faults": int},
    # The same for every seat of a game.
    **{"players": int, "first_colour": str, "white": int, "black": int, "largest_tower": int},
    **{"turns": int, "leans": int, "end": str, "seed": int},
}


def rows_of(game: GameState, number: int) -> list[Row]:
    """What a real table did not tell the companion is None."""
    state, result, finishers = game.state, game.result, game.final_count.finishers
    sides = seats_by_side(finishers)
    winning_sides = sum(result.players[seats[0]].rank == 1 for seats in sides)
    first = state.drawn if state.variant else state.white_side
    has_begun = first is not None and state.red_face is not None
    all_told = not game.is_companion or game.counts_are_whole
    all_told = all_told and state.turns > 0
    faults = Counter(e.seat for e in game.log if e.outcome and e.outcome.verdict == "fault")
    towers = state.scoring_mat.scoring_towers
    shared = {
        "game": number,
        "players": state.players,
        "first_colour": opening.first_colour(state, state.red_face or "+") if has_begun else None,
        "white": result.towers.white,
        "black": result.towers.black,
        "largest_tower": max((tower.size for tower in towers), default=0) if all_told else None,
        "turns": state.turns if all_told or state.turns >= state.players else None,
        "leans": state.leans if all_told else None,
        "end": ending_of(game),
        "seed": game.setup.seed,
    }
    return [
        {
            **shared,
            "seat": seat,
            "bot": game.players[seat].bot or PERSON,
            "score": standing.score,
            "rank": standing.rank,
            "win": (standing.rank == 1) / winning_sides,
            "position": None if first is None else (seat - first) % state.sides,
            "bet_colour": standing.bet.colour if standing.bet else None,
            "bet_number": standing.bet.number if standing.bet else None,
            "colour": finishers[seat].colour,
            "hand": standing.hand,
            "eliminated": standing.eliminated,
            "went_out": standing.hand == 0 and not standing.eliminated,
            "faults": None if game.is_companion else faults[seat],
        }
        for seat, standing in enumerate(result.players)
    ]
