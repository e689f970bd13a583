"""Whether a turn was lost by its choice or by a slip, and what would have been better."""

from random import Random

from polarity.bots.candidate import Move
from polarity.bots.players.master import Master
from polarity.coach.answers import CostlyTurn, Finding
from polarity.coach.appraisal import Appraiser
from polarity.coach.hints import PLACES, suggestion_of
from polarity.coach.survey import Suspect, view_as_played
from polarity.game.model.chance import derive
from polarity.rules.errors import RuleError

REHEARSALS = 6  # of the move that was made, and of the coach's
LEAST_COST = 0.03  # of the chance of winning, for a turn to be worth telling
SAME_CHANCE = 0.01  # Two chances that are closer than this count as equal.


def coachs_move(suspect: Suspect, most_rehearsals: int | None = None) -> Move:
    view, random = view_as_played(suspect.before, suspect.seat), Random(_seed(suspect, "search"))
    return Master(most_rehearsals).weigh(view, suspect.seat, random)[0].action


def examine(suspect: Suspect, alternative: Move) -> Finding:
    """What the move usually gives splits the loss in two: the choice above it, the slip below."""
    view = view_as_played(suspect.before, suspect.seat)
    appraiser = Appraiser(view, suspect.seat, _seed(suspect, "appraisal"))
    try:
        made = appraiser.appraise(suspect.move, REHEARSALS)
    except RuleError:  # A record may hold a move that would be refused today.
        return Finding(turn=None)
    other = made if alternative == suspect.move else appraiser.appraise(alternative, REHEARSALS)
    actual = appraiser.chance_in(suspect.after)
    by_choice, by_slip = max(0.0, other.chance - made.chance), made.chance - actual
    if by_choice + by_slip < LEAST_COST:
        return Finding(turn=None)
    has_better = by_choice >= SAME_CHANCE
    turn = CostlyTurn(
        step=suspect.step,
        seat=suspect.seat,
        cause="slip" if by_slip > by_choice else "choice",
        actual=round(actual, PLACES),
        usual=round(made.chance, PLACES),
        cost=round(by_choice + by_slip, PLACES),
        as_bad=sum(chance < actual + SAME_CHANCE for chance in made.chances),
        rehearsals=len(made.chances),
        better=suggestion_of(suspect.before, appraiser, other) if has_better else None,
    )
    return Finding(turn=turn)


def _seed(suspect: Suspect, purpose: str) -> int:
    return derive(suspect.before.setup.seed, "review", suspect.step, purpose)
