"""One puzzle under way. It is judged by what the discs did, never against the stored solution."""

import math
from dataclasses import dataclass, replace
from typing import Literal, Self

from polarity.analysis.grips import Grip, LeanGrip
from polarity.game.acting import record
from polarity.game.model.chance import derive
from polarity.game.model.log import Entry, GameState
from polarity.learning.positions import LEARNER, RIVAL
from polarity.learning.tutorial import Cause, Stage, cause_of
from polarity.puzzles.puzzle import PUZZLE_SET, Line, Position
from polarity.rules.errors import RuleError
from polarity.rules.outcome import Outcome
from polarity.rules.pieces import opposite

Shortfall = Literal["room_left", "outscored"]
"""Why a move that was cleanly played still failed."""


@dataclass(frozen=True)
class Solving:
    position: Position
    game: GameState
    solution: Line = ()
    stage: Stage = "trying"
    cause: Cause | Shortfall | None = None
    """Why the latest try missed or failed."""

    @classmethod
    def begin(cls, position: Position, seed: int, solution: Line = ()) -> Self:
        return cls(position, position.game(seed), solution)

    @property
    def clue(self) -> Grip | None:
        """The solution's move for the duty at hand. A line sets its tower down first."""
        duty = self.game.state.duty
        if self.stage != "trying" or duty not in ("set_down", "lean"):
            return None
        grip = self.solution[0 if duty == "set_down" else -1]
        if isinstance(grip, LeanGrip):  # It may lean on the tower, which may have gone elsewhere.
            support = (grip.support.x, grip.support.y)
            if all(math.dist(p.spot, support) > PUZZLE_SET.radius for p in self.game.board):
                return None
        return grip

    def again(self) -> "Solving":
        """From the start, with another tremor."""
        return self.begin(self.position, derive(self.game.setup.seed, "again"), self.solution)

    def after(self, entry: Entry) -> "Solving":
        """Slow for a trap, in which the next player's leans are tried."""
        game = replace(record(self.game, entry), log=())
        if entry.outcome is None:
            raise RuleError("wrong_mode", "a puzzle takes only a play or a lift")
        stage, shortfall = self._judged(entry.outcome, game)
        if stage != "trying" and game.phase == "playing":
            # A capture leaves the turn with the solver, but the puzzle is over.
            game = replace(game, state=replace(game.state, seat=RIVAL))
        cause = None if stage == "passed" else shortfall or cause_of(entry)
        return replace(self, game=game, stage=stage, cause=cause)

    def _judged(self, outcome: Outcome, game: GameState) -> tuple[Stage, Shortfall | None]:
        match self.position.kind, outcome.verdict:
            case ("lean", "leaned") | ("capture", "captured"):
                return "passed", None
            case "convert", "fault" if outcome.faults == ("fell",):
                return "passed", None
            case "trap", "captured":
                return ("failed", "room_left") if self._leaves_a_lean(game) else ("passed", None)
            case "win", _ if game.phase == "over":
                has_won = game.result.winners == (game.names[LEARNER],)
                return ("passed", None) if has_won else ("failed", "outscored")
        plays_on = game.phase == "playing" and game.state.seat == LEARNER
        return "trying" if plays_on else "failed", None

    def _leaves_a_lean(self, game: GameState) -> bool:
        from polarity.puzzles.traps import safe_leans

        return any(safe_leans(game.board, opposite(self.position.colour)))
