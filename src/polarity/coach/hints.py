"""Up to three of the master's moves, each with its chance of winning and a reason."""

from collections.abc import Sequence
from random import Random

from polarity.analysis.aids import hint_of
from polarity.bots import motions
from polarity.bots.players.master import Master
from polarity.bots.search import RELUCTANCE_TO_PASS, WeighedMove
from polarity.coach.answers import Advice, Suggestion
from polarity.coach.appraisal import Appraisal, Appraiser
from polarity.coach.reasons import reason_for
from polarity.game.model.actions import Pass, Play
from polarity.game.model.chance import derive
from polarity.game.model.log import GameState
from polarity.game.view import view_of

MOST_MOVES = 3
REHEARSALS = 4  # of each move on offer, after the search
WORTH_SHOWING = 0.1  # the most by which a move's chance may trail the best
PLACES = 3  # decimals of a chance


def advice_for(game: GameState, seat: int, most_rehearsals: int | None = None) -> Advice:
    """In that seat's turn, knowing what its owner knows. `most_rehearsals` is for the search."""
    view, seed = view_of(game, [seat]), derive(game.setup.seed, "advice", seat, game.version)
    weighed = Master(most_rehearsals).weigh(view, seat, Random(seed))
    appraiser = Appraiser(view, seat, derive(seed, "appraisal"))
    appraisals = [appraiser.appraise(move.action, REHEARSALS) for move in varied(weighed)]
    best, *others = sorted(appraisals, key=_merit, reverse=True)
    close = (each for each in others if each.chance >= best.chance - WORTH_SHOWING)
    first, *rest = (suggestion_of(game, appraiser, each) for each in (best, *close))
    # A move that only ever misses costs little, but is no advice.
    return Advice(version=game.version, moves=(first, *(m for m in rest if m.reason.times)))


def varied(weighed: Sequence[WeighedMove]) -> list[WeighedMove]:
    """The master's choice, then good moves of other kinds before more of the same."""
    choice, *others = weighed
    good = [m for m in others if m.chance >= choice.chance - WORTH_SHOWING and _has_worked(m)]
    picked = [choice]
    while good and len(picked) < MOST_MOVES:
        kinds = {move.kind for move in picked}
        picked.append(next((move for move in good if move.kind not in kinds), good[0]))
        good.remove(picked[-1])
    return picked


def suggestion_of(game: GameState, appraiser: Appraiser, appraisal: Appraisal) -> Suggestion:
    move = appraisal.move
    drawn = Play.of(motions.withdraw(game.setup.set)) if isinstance(move, Pass) else move
    return Suggestion(
        **dict(hint_of(game, drawn, "master")),
        chance=round(appraisal.chance, PLACES),
        reason=reason_for(appraiser.game, appraisal.games),
    )


def _has_worked(move: WeighedMove) -> bool:
    return any(each.verdict != "missed" and not each.eliminated for each in move.outcomes)


def _merit(appraisal: Appraisal) -> float:
    return appraisal.chance - RELUCTANCE_TO_PASS * isinstance(appraisal.move, Pass)
