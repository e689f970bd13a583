"""What a given move is worth, from rehearsals that played no part in choosing it."""

from dataclasses import dataclass
from random import Random

from polarity.bots.candidate import Move
from polarity.bots.imagined import game_in, tried
from polarity.bots.judgement.forecast import fitted_weights
from polarity.bots.judgement.judge import Judge
from polarity.bots.search import chance_over_tries, verdict_in
from polarity.game.model.actions import Pass
from polarity.game.model.log import GameState
from polarity.game.view import View


@dataclass(frozen=True)
class Appraisal:
    move: Move
    chance: float
    games: tuple[GameState, ...]
    """After each rehearsal."""
    chances: tuple[float, ...]
    """In each of those."""


class Appraiser:
    """It knows only the seat's view. Every move meets the same tremors, so only the moves differ.

    A search favours moves that were lucky in it, so its own figures would flatter its choice.
    """

    def __init__(self, view: View, seat: int, seed: int) -> None:
        assert view.turn is not None
        self.game = game_in(view)
        self._seat, self._seed, self._tries = seat, seed, view.turn.tries_left
        self._judge = Judge(view, seat, fitted_weights())
        self._chance_if_passing = 0.0
        if view.turn.may_pass:
            self._chance_if_passing = self.chance_in(tried(self.game, seat, Pass(), Random(seed)))

    def chance_in(self, game: GameState) -> float:
        return self._judge.chance(self._judge.shares(game.state, game.board))

    def appraise(self, move: Move, rehearsals: int) -> Appraisal:
        random, count = Random(self._seed), 1 if isinstance(move, Pass) else rehearsals
        games = tuple(tried(self.game, self._seat, move, random) for _ in range(count))
        chances = tuple(map(self.chance_in, games))
        pairs = zip(games, chances, strict=True)
        decisive = [chance for game, chance in pairs if verdict_in(game) != "missed"]
        chance = chance_over_tries(decisive, count, self._tries, self._chance_if_passing)
        return Appraisal(move, chance, games, chances)
