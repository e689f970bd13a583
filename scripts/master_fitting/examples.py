"""What a finished game has to teach: its positions, and how it ended."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from master_fitting.tables import win_share
from polarity.bots.judgement.bets import score_terms
from polarity.bots.judgement.position import Numbers, Position, Style, position_of, style_of
from polarity.formats.record import read_record
from polarity.game.fold.entries import fold
from polarity.game.model.log import GameState


class Tell(NamedTuple):
    swing: int
    style: Style
    backed_white: bool


class Example(NamedTuple):
    """The arrays have an item for each of `sides`."""

    sides: list[int]
    """Those still playing at the end."""
    positions: list[Position]
    """Since the last elimination."""
    tells: list[Tell]
    gap: int
    hands: Numbers
    wins: Numbers
    by_gap: Numbers
    fixed: Numbers
    hand_cost: int


@cache
def example_in(path: Path) -> Example | None:
    """None if the game was not decided by its counts."""
    record = read_record(path)
    game, positions, tells = GameState.new(record.setup), [], []
    for entry in record.log:
        game = fold(game, entry)
        if game.phase == "playing" and not (entry.outcome and entry.outcome.verdict == "missed"):
            styles = [style_of(player.bot) for player in game.players]
            positions.append(position_of(game.state, game.board, game.setup.set, styles))
            tells += _tells(game, styles)
    state = game.state
    if state.ending in ("last_player", "no_base"):
        return None
    sides = [side for side in range(state.sides) if side not in state.eliminated]
    backings = [state.bets[side] or state.colour_owned_by(side) for side in sides]
    seated = zip(backings, map(state.position_of, sides), strict=True)
    by_gap, fixed = np.array([score_terms(state.scoring, *each) for each in seated]).T
    return Example(
        sides=sides,
        positions=[position for position in positions if len(position.sides) == len(sides)],
        tells=tells,
        gap=state.coming_gap,
        hands=np.array(state.hands, float)[sides],
        wins=np.array([win_share(game, side) for side in sides]),
        by_gap=by_gap,
        fixed=fixed,
        hand_cost=state.scoring.hand_cost,
    )


def _tells(game: GameState, styles: list[Style]) -> list[Tell]:
    state = game.state
    assert state.seat is not None
    bet = state.bets[state.seat]
    swing = sum(swing for mover, swing in state.swings if mover == state.seat)
    return [Tell(swing, styles[state.seat], bet.colour == "white")] if bet and swing else []
