"""Which number to bet under a game's scoring, and what the others have probably bet."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from polarity.bots.judgement.features import tells_of
from polarity.bots.judgement.forecast import Weights, forecast_of, logistic, weighed, win_shares
from polarity.bots.judgement.position import Numbers, Style, position_of
from polarity.game.view import PlayerView, View
from polarity.physics.named_sets import CLASSIC
from polarity.rules import opening
from polarity.rules.house_rules import HouseRules
from polarity.rules.scoring import Backing, Scoring

ROUNDS = 60  # of fictitious play
INDIFFERENCE = 0.005  # a lead in the chance of winning that makes a bet e times as likely
STRAYING = 0.06  # the share of keen players' numbers that is taken to be drawn at random
MOST_GUESSES = 160  # Five players can bet in thousands of ways, most of them unlikely.


class Guesses(NamedTuple):
    """Ways in which the table may have bet: a row for each, and a column for each side."""

    odds: Numbers
    backed: Numbers
    by_gap: Numbers
    """The points for each disc by which white leads."""
    fixed: Numbers
    """The points that do not depend on the final counts."""


def read_bets(view: View, styles: Sequence[Style], weights: Weights) -> Guesses:
    """From the bets that the view shows and, for the rest, from how each seat has played."""
    sides = range(len(set(view.sides)))
    choices = [_bets_of(view, view.players[side], styles[side], weights) for side in sides]
    picks = _every_pick([len(choice) for choice in choices])
    odds = np.prod([np.take(list(c.values()), picks[:, s]) for s, c in enumerate(choices)], axis=0)
    likeliest = np.argsort(-odds, kind="stable")[:MOST_GUESSES]
    odds = odds[likeliest] / odds[likeliest].sum()
    terms = _terms(view.scoring, [list(c) for c in choices], picks[likeliest], view.drawn or 0)
    return Guesses(odds, *terms)


def _bets_of(
    view: View, player: PlayerView, style: Style, weights: Weights
) -> dict[Backing, float]:
    known = player.bet or player.colour
    if known or player.eliminated:
        return {known: 1.0}
    white = float(logistic(weighed(tells_of(player.swing, style), weights.tells)))
    mix = sound_numbers(view.seats, view.rules, view.scoring, weights)
    straying = 1.0 if style == "casual" else STRAYING
    return {
        bet: (white if bet.colour == "white" else 1 - white)
        * ((1 - straying) * mix[bet.number] + straying / len(mix))
        for bet in view.scoring.bets
    }


@lru_cache(maxsize=64)
def sound_numbers(
    players: int, rules: HouseRules, scoring: Scoring, weights: Weights
) -> dict[int, float]:
    """How often to bet each number, so that no other mix would do better against masters."""
    bets = scoring.bets
    picks = _every_pick([len(bets)] * players)
    backed, by_gap, fixed = _terms(scoring, [bets] * players, picks, first=0)
    start = replace(opening.new_game(players, rules), phase="playing", seat=0, colour="white")
    position = position_of(start, (), CLASSIC, ["master"] * players)  # An empty mat suits any set.
    shares = win_shares(forecast_of(position, backed, weights), by_gap, fixed, scoring.hand_cost)
    numbers = np.array([scoring.bet_numbers.index(bet.number) for bet in bets])[picks]
    mix = np.full(len(scoring.stakes), 1 / len(scoring.stakes))
    for done in range(ROUNDS):
        # Nobody knows the order of play yet, so each place in it is as likely.
        others = (mix[numbers].prod(axis=1, keepdims=True) / mix[numbers]).ravel()
        won = np.bincount(numbers.ravel(), others * shares.ravel())
        wins = won / np.bincount(numbers.ravel(), others)
        reply = np.exp(np.maximum((wins - wins.max()) / INDIFFERENCE, -20))
        mix += (reply / reply.sum() - mix) * 2 / (done + 3)
    return dict(zip(scoring.bet_numbers, mix.tolist(), strict=True))


def score_terms(
    scoring: Scoring, backing: Backing, position: int | None = None
) -> tuple[float, float]:
    """The points for each disc by which white leads, and those that no count changes."""
    return scoring.lead_points(backing), scoring.fixed_points(backing, position)


def _every_pick(counts: Sequence[int]) -> NDArray[np.int64]:
    return np.array(list(product(*map(range, counts))))


def _terms(
    scoring: Scoring, choices: Sequence[Sequence[Backing]], picks: NDArray[np.int64], first: int
) -> tuple[Numbers, Numbers, Numbers]:
    terms = [
        np.array(
            [score_terms(scoring, backing, (side - first) % len(choices)) for backing in choice]
        )
        for side, choice in enumerate(choices)
    ]
    by_gap, fixed = np.stack([of[picks[:, side]] for side, of in enumerate(terms)]).T
    return np.sign(by_gap), by_gap, fixed
