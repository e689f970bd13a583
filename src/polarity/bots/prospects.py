"""A seat's chance of winning from a position, not knowing the others' bets."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from polarity.rules.state import State

REVEALING_SWING = 8.0  # discs sent towards a colour that make it e times as likely to be backed
# Standard deviations, for each turn left, in discs.
GAP_DRIFT = 2.5
HAND_DRIFT = 0.5
# The normal distribution at the middles of 21 equal shares. The last bits here and in `logistic`
# break the expert's ties, so both are kept exactly as SciPy gave them to the first release.
# fmt: off
QUANTILES = np.array([
    -1.9807523966472789, -1.465233792685523, -1.1797611176118612, -0.967421566101701,
    -0.7916386077433746, -0.6374841609623769, -0.49720057068155404, -0.36610635680056963,
    -0.24104039388602685, -0.11964811303984203, 0.0, 0.11964811303984217, 0.24104039388602685,
    0.3661063568005698, 0.49720057068155404, 0.6374841609623771, 0.7916386077433746,
    0.967421566101701, 1.1797611176118612, 1.465233792685523, 1.9807523966472789,
])
# fmt: on


def logistic(x: ArrayLike) -> NDArray[np.float64]:
    """1 / (1 + e⁻ˣ), without overflow. NumPy's own exponential rounds differently."""
    values = [1 / (1 + math.exp(min(-each, 700))) for each in np.ravel(x).tolist()]
    return np.reshape(values, np.shape(x))


def guess_bet(lead_points: NDArray[np.float64], swing: int) -> NDArray[np.float64]:
    """The chance of each bet, for a seat whose moves sent `swing` discs towards white."""
    white = logistic(swing / REVEALING_SWING)
    by_colour = np.select([lead_points > 0, lead_points < 0], [white, 1 - white], 0.5)
    return by_colour / (len(lead_points) / 2)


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
    gaps = state.coming_gap + QUANTILES * GAP_DRIFT * math.sqrt(turns_left)
    scoring = state.scoring
    cost = scoring.hand_cost
    doubt = max(1, cost) * (0.05 + HAND_DRIFT * math.sqrt(turns_left))
    backing = state.bets[seat] or state.colour_owned_by(seat)
    mine, my_fixed = (
        scoring.lead_points(backing),
        scoring.fixed_points(backing, state.position_of(seat)),
    )
    by_bet = np.array([scoring.lead_points(bet) for bet in scoring.bets])

    chance = np.ones(len(gaps))
    for side in playing:
        if side == me:
            continue
        if state.variant:
            edges, odds = mine - by_bet, guess_bet(by_bet, swings[side])
        else:
            edges, odds = np.array([2 * mine]), np.ones(1)
        # The hair more than `cost` is the tie, which goes to the smaller hand.
        leads = np.outer(gaps, edges) + (cost + 0.1) * (hands[side] - hands[me])
        if state.variant:  # Prices, and starting points.
            position = state.position_of(side)
            leads += [my_fixed - scoring.fixed_points(bet, position) for bet in scoring.bets]
        chance *= logistic(leads / doubt) @ odds
    return float(chance.mean())


def _turns_left(state: State, playing: Sequence[int]) -> int:
    """Until a hand is empty, if nobody slips."""
    first = state.side_of(state.seat or 0)
    order = sorted(playing, key=lambda side: (side - first) % state.sides)
    return max(1, min((state.hands[s] - 1) * len(order) + n for n, s in enumerate(order, 1)))
