"""The numbers that the final counts are forecast from.

Colours are signs: 1 for white, −1 for black. The sides still playing are in the order of their
coming turns. `backed` has a column for each, and a row for each guess at the colours they back.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from polarity.bots.judgement.position import Numbers, Position, Style

Features = dict[str, ArrayLike]

HORIZON = 12  # turns, over which the present counts give way to what is yet to happen
FADING = 0.6  # the share of a turn's prospects that is left for the turn after it
NO_ROOM, SOME_ROOM = 1.2, 2.0  # diameters round the best place to lean


class Evidence(NamedTuple):
    """Each part is weighed by the fitted weights of the same name."""

    gap: Features
    """For the final lead of white over black, in discs in towers."""
    hands: Features
    """For each side's final hand. Only the differences between sides mean anything."""
    gap_doubt: Features
    hands_doubt: Features
    """For the logarithm of the scale of each one's error."""


def evidence_of(position: Position, backed: Numbers) -> Evidence:
    count, masters, keen = len(position.sides), position.masters, position.keen
    colours, order, waiting = position.colours[:count], np.arange(count), position.to_capture
    first, soon = order == 0, FADING**order
    landing = _landing_colours(position, backed)
    spoils = (landing[:, :1] != colours[0]) * float(waiting > 0)
    gap = position.gap + landing[:, :1] * waiting

    contested = np.abs(_total(backed)) < count
    behind = contested & (backed * gap <= 0)
    turns_left = _turns_left(position, behind)
    ahead = 1 - np.exp(-turns_left / HORIZON)
    pull = backed * ahead / count
    # A fault hands discs to the next turn, so it tempts a side that did not back its own turn.
    attacks = backed * (backed != colours) * keen * np.minimum(1, turns_left / (order + 2))
    unparried = landing[:, 1 : count + 1] == backed
    faces_a_master = (np.roll(backed, -1, axis=1) != backed) * np.roll(masters, -1)
    drops_stay = float(position.rules.played == "stay")
    cramped = np.interp(position.room, (NO_ROOM, SOME_ROOM), (1, 0))

    gap_features: Features = {
        "gap": gap,
        "gap_early": gap * ahead,
        "gap_fought_over": gap * ahead * contested,
        "pull": _total(pull),
        "keen_pull": _total(pull * keen),
        "masters_pull": _total(pull * masters),
        "pull_before_a_master": _total(pull * keen * faces_a_master),
        "pull_with_drops": _total(pull * keen) * drops_stay,
        "capture": landing[:, :1] * waiting,
        "spoilt_capture": spoils * colours[0] * waiting,
        "spoilers_prize": spoils * colours[0] * position.tallest[0],
        "turn_to_attack": _total(attacks * unparried * soon),
        "threat": _total(attacks * unparried * (position.tallest * soon)),
        "exposed_threat": _total(attacks * unparried * (position.exposed * soon)),
        "parried_threat": _total(attacks * ~unparried * (position.tallest * soon)),
        "threat_with_drops": _total(attacks * unparried * (position.tallest * soon)) * drops_stay,
        "accident": colours[0] * cramped[0],
    }
    hand_features: Features = {
        "hand": position.hands,
        "hand_early": position.hands * ahead,
        "hand_fought_over": position.hands * ahead * contested,
        "order": order / count,
        "order_early": order / count * ahead,
        "keen": keen * ahead,
        "master": masters * ahead,
        "cramped_now": cramped * first,
        "cramped_soon": cramped * soon * ~first,
        "capture": first * float(waiting > 0),
        "spoilt_capture": first * spoils,
        "tempted": np.abs(attacks) * (np.tanh(position.tallest / 3) * soon),
        "behind": behind * 1.0,
        "behind_early": behind * ahead,
        "allies": backed * _total(backed) * ahead / count,
    }
    doubts: Features = {
        "always": 1.0,
        "turns_left": np.log(turns_left),
        "base_game": float(not position.variant),
        "contested": contested * 1.0,
    }
    gap_doubts: Features = {
        "towers": np.log1p(position.towers),
        "drops": drops_stay,
        "keen": keen.mean(),
    }
    return Evidence(gap_features, hand_features, doubts | gap_doubts, doubts)


def tells_of(swing: int, style: Style) -> Features:
    """For the log-odds that a seat backed white, whose moves sent `swing` discs towards it."""
    slight, clear = np.tanh(swing / 2), np.tanh(swing / 10)
    return {
        "any_swing": slight,
        "clear_swing": clear,
        "keen_swing": slight * (style != "casual"),
        "keen_clear_swing": clear * (style != "casual"),
        "masters_swing": slight * (style == "master"),
    }


def _total(by_side: Numbers) -> Numbers:
    return np.asarray(by_side.sum(axis=1, keepdims=True))


def _landing_colours(position: Position, backed: Numbers) -> Numbers:
    """For a group left to each coming turn, the colour in which it would end up.

    A master passes on a capture that it does not want, by dropping the tower on another piece.
    """
    landing = np.tile(backed, 2)
    if position.rules.capture == "choice":
        return landing
    passes_on = (landing != position.colours) * np.tile(position.masters, 2)
    landing[:, -1] = position.colours[-1]
    for turn, colour in reversed(list(enumerate(position.colours[:-1]))):
        landing[:, turn] = np.where(passes_on[:, turn], landing[:, turn + 1], colour)
    return landing


def _turns_left(position: Position, behind: NDArray[np.bool_]) -> Numbers:
    """Until a hand is empty, if nobody slips. A side whose colour is behind is in no hurry."""
    count = len(position.hands)
    to_go_out = np.maximum(position.hands - 1, 0) * count + np.arange(1, count + 1)
    soonest = (to_go_out + behind * 2 * count).min(axis=1, keepdims=True)
    return np.asarray(np.minimum(soonest, position.turns_allowed))
