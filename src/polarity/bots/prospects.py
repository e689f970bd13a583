"""A seat's chance of winning from a position, not knowing the others' bets."""

import math
from collections.abc import Sequence

import numpy as np
from scipy.special import expit, ndtri

from polarity.physics.kernels.layout import Array
from polarity.rules.bets import BET_NUMBERS, BETS, Bet
from polarity.rules.scoring import BASE_GAME_HAND_COST, VARIANT_HAND_COST
from polarity.rules.state import State

TELLING_SWING = 8.0  # discs sent towards a colour that make it e times as likely to be backed
# Standard deviations, for each turn left, in discs.
GAP_DRIFT = 2.5
HAND_DRIFT = 0.5
_QUANTILES = ndtri((np.arange(21) + 0.5) / 21)


def stake_of(bet: Bet) -> float:
    """Points for each disc by which the white towers lead; the rest of a score is common to all."""
    return (bet.points_a_disc("white") - bet.points_a_disc("black")) / 2


_STAKES = np.array([stake_of(bet) for bet in BETS])


def guess_bet(swing: int) -> Array:
    """The chance of each of `BETS`, for a seat whose moves sent `swing` discs towards white."""
    white = expit(swing / TELLING_SWING)
    return np.where(_STAKES > 0, white, 1 - white) / len(BET_NUMBERS)


def chance_to_win(
    state: State, seat: int, swings: Sequence[int], burdens: Sequence[float] | None = None
) -> float:
    """`burdens` are discs that each side is expected to take into its hand besides."""
    if state.is_out(seat):
        return 0.0
    me = state.side_of(seat)
    if state.ending == "no_base" and state.seat is not None:
        return float(state.side_of(state.seat) != me)
    playing = [side for side in range(state.sides) if side not in state.eliminated]
    over = state.phase == "over"
    hands = np.add(state.hands, 0 if over or burdens is None else burdens)
    turns_left = 0 if over else _turns_left(state, playing)
    gaps = state.coming_gap + _QUANTILES * GAP_DRIFT * math.sqrt(turns_left)
    cost = VARIANT_HAND_COST if state.variant else BASE_GAME_HAND_COST
    doubt = cost * (0.05 + HAND_DRIFT * math.sqrt(turns_left))

    chance = np.ones(len(gaps))
    for side in playing:
        if side == me:
            continue
        if state.variant:
            own = state.bets[seat]
            edges, odds = (stake_of(own) if own else 0) - _STAKES, guess_bet(swings[side])
        else:
            edges, odds = np.array([1 if me == state.white_side else -1]), np.ones(1)
        # The hair more than `cost` is the tie, which goes to the smaller hand.
        leads = np.outer(gaps, edges) + (cost + 0.1) * (hands[side] - hands[me])
        chance *= expit(leads / doubt) @ odds
    return float(chance.mean())


def _turns_left(state: State, playing: Sequence[int]) -> int:
    """Until a hand is empty, if nobody slips."""
    first = state.side_of(state.seat or 0)
    order = sorted(playing, key=lambda side: (side - first) % state.sides)
    return max(1, min((state.hands[s] - 1) * len(order) + n for n, s in enumerate(order, 1)))
