"""A result, with the working that explains it."""

from collections.abc import Sequence

from polarity.game.model.values import Shown
from polarity.rules.bets import Bet
from polarity.rules.pieces import ByColour
from polarity.rules.scoring import Finisher, Result, Term, other_bets, rank, terms


class BetScore(Shown):
    bet: Bet
    score: int


class ScoreBreakdown(Shown):
    result: Result
    arithmetic: tuple[tuple[Term, ...], ...]
    other_bets: tuple[tuple[BetScore, ...], ...]


def break_down(finishers: Sequence[Finisher], towers: ByColour) -> ScoreBreakdown:
    return ScoreBreakdown(
        result=rank(finishers, towers),
        arithmetic=tuple(terms(finisher, towers) for finisher in finishers),
        other_bets=tuple(
            tuple(BetScore(bet=bet, score=score) for bet, score in other_bets(each, towers).items())
            for each in finishers
        ),
    )
