"""One lesson under way: passing it, failing it, and trying again."""

from dataclasses import dataclass, replace
from typing import Literal

from polarity.game.acting import record
from polarity.game.model.log import Entry, GameState
from polarity.game.model.situation import Miss
from polarity.learning.lessons import LESSONS, LessonName
from polarity.learning.positions import LEARNER, NAMES, RIVAL, empty_table, with_board
from polarity.physics.disc_set import DiscSet
from polarity.rules.bets import Bet
from polarity.rules.editions import Edition, rules_chosen
from polarity.rules.errors import BadValueError, RuleError
from polarity.rules.house_rules import MOST_TRIES, PRESET
from polarity.rules.outcome import Fault

GENTLE_TREMOR = 0.5
RIVALS_BETS = (Bet("white", 5), Bet("black", 6))

Stage = Literal["trying", "failed", "passed"]
Cause = Fault | Miss | Literal["leaned", "laid"]

# When several things go wrong, the one that best explains the others.
_GRAVEST_FIRST: tuple[Fault, ...] = ("red", "snapped", "touched", "out", "moved", "fell")


@dataclass(frozen=True)
class Tutorial:
    lesson: LessonName
    game: GameState
    stage: Stage = "trying"
    cause: Cause | None = None
    """Why the latest try passed, failed or missed."""
    before_failing: GameState | None = None

    @classmethod
    def begin(
        cls,
        name: LessonName,
        disc_set: DiscSet,
        seed: int,
        bet: Bet | None = None,
        edition: Edition = "original",
    ) -> "Tutorial":
        """With a bet, the turn is of its colour, so that the last capture is worth making."""
        if (bet is None) == (name == "score"):
            raise BadValueError("bad_bet", "the lesson on the score takes a bet, and no other does")
        lesson = LESSONS[name]
        rules = rules_chosen({PRESET: edition, "tries": MOST_TRIES}, len(NAMES))
        game = empty_table(disc_set, rules, seed, GENTLE_TREMOR)
        bets = (bet or RIVALS_BETS[0], *RIVALS_BETS)
        game = replace(game, state=replace(game.state, hands=lesson.hands, bets=bets))
        board = lesson.board(disc_set)
        return cls(name, with_board(game, board, bet.colour if bet else lesson.colour))

    def after(self, entry: Entry) -> "Tutorial":
        game = replace(record(self.game, entry), log=())  # Refuses all but a try.
        assert entry.outcome is not None
        cause = cause_of(entry)
        if LESSONS[self.lesson].is_passed(entry.outcome, game):
            # A capture leaves the turn with the learner, but the lesson is over.
            game = replace(game, state=replace(game.state, seat=RIVAL))
            return Tutorial(self.lesson, game, "passed", cause)
        if game.state.seat != LEARNER:
            return Tutorial(self.lesson, game, "failed", cause, self.game)
        return Tutorial(self.lesson, game, "trying", cause)

    def retried(self) -> "Tutorial":
        """Back to just before the try that failed."""
        game = self.before_failing
        if game is None:
            raise RuleError("nothing_to_undo", "no try has failed, so there is none to take back")
        return Tutorial(self.lesson, replace(game, state=replace(game.state, misses=0)))


def cause_of(entry: Entry) -> Cause | None:
    assert entry.outcome is not None
    verdict, faults = entry.outcome.verdict, entry.outcome.faults
    if verdict == "leaned" or verdict == "laid":
        return verdict
    return next((fault for fault in _GRAVEST_FIRST if fault in faults), entry.miss)
