"""A result, with the working that explains it."""

from polarity.game.model.final_count import FinalCount
from polarity.game.model.values import Shown
from polarity.rules.bets import Bet
from polarity.rules.ranking import Result, other_bets
from polarity.rules.scoring import Term


class BetScore(Shown):
    bet: Bet
    score: int


class ScoreBreakdown(Shown):
    result: Result
    arithmetic: tuple[tuple[Term, ...], ...]
    other_bets: tuple[tuple[BetScore, ...], ...]


def break_down(count: FinalCount) -> ScoreBreakdown:
    scoring, towers = count.scoring, count.towers
    return ScoreBreakdown(
        result=count.result,
        arithmetic=tuple(
            scoring.terms(f.backing, f.hand, towers, f.position) for f in count.finishers
        ),
        other_bets=tuple(
            tuple(
                BetScore(bet=bet, score=score)
                for bet, score in other_bets(finisher, towers, scoring).items()
            )
            for finisher in count.finishers
        ),
    )
