"""A first pass over a finished game, with no physics: the chances, and the turns to examine."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from polarity.bots.candidate import Move
from polarity.bots.judgement.forecast import fitted_weights
from polarity.bots.judgement.judge import Judge
from polarity.bots.judgement.position import style_of
from polarity.coach.answers import Lack, Review
from polarity.coach.hints import PLACES
from polarity.game.fold.entries import fold
from polarity.game.model.action_ids import ActionIds
from polarity.game.model.log import Entry, GameState
from polarity.game.view import View, view_of

SUSPECTS_A_SEAT = 3
LEAST_FALL = 0.01  # in the mover's chance, for a move to be worth examining


@dataclass(frozen=True)
class Suspect:
    """A move after which its player's chance fell."""

    step: int
    seat: int
    move: Move
    before: GameState
    after: GameState
    fall: float


def view_as_played(game: GameState, seat: int) -> View:
    """A recovered seat is not shown its bet, but its player had made it."""
    players = tuple(replace(player, recovered=False) for player in game.players)
    return view_of(replace(game, players=players), [seat])


class Survey:
    """Takes a log a part at a time, and holds few positions, so a log may be of any length."""

    def __init__(
        self, finished: GameState, versions: Sequence[int], lacks: Lack | None = None
    ) -> None:
        """`versions` are those of the replay's steps."""
        self.suspects: dict[int, Suspect] = {}
        """By step."""
        self._versions, self._game = set(versions), GameState.new(finished.setup)
        self._lacks = lacks
        self._chances: list[tuple[float, ...]] = []
        self._judge = Judge(view_of(finished), 0, fitted_weights())
        # Nobody is asking, so no seat is taken to play on as a master.
        self._judge.styles = [style_of(player.bot) for player in finished.players]

    def add(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            before = self._game
            game = self._game = replace(fold(before, entry), action_ids=ActionIds())
            if game.version in self._versions:
                if self._lacks is None:
                    self._consider(len(self._chances), before, entry, game)
                self._chances.append(self._chances_in(game))

    def review(self) -> Review:
        def order(suspect: Suspect) -> tuple[bool, float]:
            return suspect.before.players[suspect.seat].bot is not None, -suspect.fall

        suspects = tuple(suspect.step for suspect in sorted(self.suspects.values(), key=order))
        return Review(chances=tuple(self._chances), suspects=suspects, lacks=self._lacks)

    def _chances_in(self, game: GameState) -> tuple[float, ...]:
        state = game.state
        if game.counted:  # A real table's count has the last word on what it told before.
            ranks = [standing.rank for standing in game.result.players[: state.sides]]
            shares = [(rank == 1) / ranks.count(1) for rank in ranks]
        else:
            [shares] = self._judge.shares(state, game.board).tolist()
        return tuple(round(shares[state.side_of(seat)], PLACES) for seat in range(state.players))

    def _consider(self, step: int, before: GameState, entry: Entry, after: GameState) -> None:
        seat, move = entry.seat, entry.action
        if seat is None or not isinstance(move, Move) or before.players[seat].stand_in:
            return
        if after.state.misses > before.state.misses and after.state.turns == before.state.turns:
            return  # It cost only a try.
        judge = Judge(view_as_played(before, seat), seat, fitted_weights())
        had, has = (judge.chance(judge.shares(game.state, game.board)) for game in (before, after))
        if had - has >= LEAST_FALL:
            self._keep(Suspect(step, seat, move, before, after, had - has))

    def _keep(self, new: Suspect) -> None:
        """Only a seat's worst turns, and the worst move of each."""
        own = [self.suspects.pop(s.step) for s in [*self.suspects.values()] if s.seat == new.seat]
        by_turn: dict[int, Suspect] = {}
        for suspect in sorted([*own, new], key=lambda each: -each.fall):
            by_turn.setdefault(suspect.before.state.turns, suspect)
        self.suspects |= {each.step: each for each in [*by_turn.values()][:SUSPECTS_A_SEAT]}
