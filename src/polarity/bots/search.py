"""The master's search: its own moves, then the best replies to the few that look best."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from random import Random
from statistics import fmean
from typing import NamedTuple

from polarity.bots.candidate import Candidate, Move, MoveKind
from polarity.bots.ideas import deliberate_faults, quiet_moves
from polarity.bots.imagined import game_in, tried, view_after
from polarity.bots.judgement.forecast import Weights
from polarity.bots.judgement.judge import Judge
from polarity.bots.judgement.position import Numbers
from polarity.bots.turn import Turn
from polarity.game.model.actions import Pass
from polarity.game.model.chance import SEED_BITS
from polarity.game.model.log import GameState
from polarity.game.view import EventView, View, event_view
from polarity.rules.outcome import Verdict

FINALISTS = 3
WITHIN_REACH = 0.03  # of the best move's chance, for a move to be a finalist
FINALIST_REHEARSALS, CHOICE_REHEARSALS = 2, 5  # before a move is trusted so far
SMALL_BUDGET = 12  # up to which the rehearsals are better spent on other moves than on repeats
MOST_GLIMPSES, REPLY_GLIMPSES = 30, 8
MOST_REPLIES = 4  # rehearsed after one finalist, with any lift
RELUCTANCE_TO_PASS = 0.005  # Without it, a table of masters may wait long for one of them to move.
TRUST_IN_REPLIES = 0.5  # Each reply is rehearsed once, so what it shows is partly luck.


@dataclass(frozen=True)
class WeighedMove:
    kind: MoveKind
    action: Move
    chance: float
    """Of winning the game after this move, from 0 to 1. A shared win counts for its share."""
    outcomes: tuple[EventView, ...]
    """What came of each of its rehearsals."""


class _Rehearsal(NamedTuple):
    game: GameState
    shares: Numbers
    chance: float


@dataclass
class _Option:
    candidate: Candidate
    rehearsals: list[_Rehearsal] = field(default_factory=list)
    decisive: list[_Rehearsal] = field(default_factory=list)
    """Those that were not a miss, after which the seat would try again."""
    correction: float = 0.0
    """By how much the replies to it were kinder than those to the other finalists."""

    @property
    def is_playable(self) -> bool:
        """Whether it has ever done anything but miss, or put the seat out of the game."""
        return any(rehearsal.chance > 0 for rehearsal in self.decisive)


class Search:
    """For one move. It knows only the view."""

    def __init__(
        self, view: View, seat: int, random: Random, weights: Weights, most_rehearsals: int
    ) -> None:
        assert view.turn is not None
        self._view, self._seat, self._random = view, seat, random
        self._game, self._judge = game_in(view), Judge(view, seat, weights)
        self._tries = view.turn.tries_left
        # A game seldom takes more turns than it has discs. Past that, its patience runs out.
        self._reluctance = RELUCTANCE_TO_PASS * max(1, view.turn.number / view.rules.discs) ** 4
        self._left = self._budget = most_rehearsals
        self._options: list[_Option] = []
        self._chance_if_passing = 0.0
        if view.turn.may_pass:
            self._add(Candidate("pass", Pass()))
            self._chance_if_passing = self._options[0].rehearsals[0].chance

    def run(self) -> list[WeighedMove]:
        turn, share = Turn(self._view, self._seat, self._random), max(1, self._budget // 4)
        quiet = quiet_moves(turn, min(MOST_GLIMPSES, 2 * self._budget))
        self._add_each(quiet, share)
        # A fault takes several times as long to simulate, so it is tried only if it could pay.
        if self._view.turn and self._view.turn.may_pass:
            gift = self._judge.shares_after_a_gift(self._game.state, self._game.board)
            if self._judge.chance(gift) > self._chance(self._ranked()[0]):
                self._add_each(deliberate_faults(turn), share)
        if self._ranked()[0].candidate.kind == "pass":
            self._add_each(quiet, share)
        if self._budget > SMALL_BUDGET:
            self._confirm(FINALISTS, FINALIST_REHEARSALS)
            self._weigh_replies()
            self._confirm(1, CHOICE_REHEARSALS)
        return [self._weighed(option) for option in self._ranked()]

    def _add_each(self, candidates: Iterator[Candidate], most: int) -> None:
        for candidate in islice(candidates, min(most, self._left)):
            self._add(candidate)

    def _add(self, candidate: Candidate) -> None:
        self._options.append(option := _Option(candidate))
        self._try_again(option)

    def _try_again(self, option: _Option) -> None:
        rehearsal = self._rehearse(self._game, option.candidate.action, self._random)
        option.rehearsals.append(rehearsal)
        if verdict_in(rehearsal.game) != "missed":
            option.decisive.append(rehearsal)

    def _rehearse(self, game: GameState, move: Move, random: Random) -> _Rehearsal:
        assert game.state.seat is not None
        self._left -= move.type != "pass"  # A pass takes no physics.
        after = tried(game, game.state.seat, move, random)
        shares = self._judge.shares(after.state, after.board)
        return _Rehearsal(after, shares, self._judge.chance(shares))

    def _chance(self, option: _Option) -> float:
        decisive = [rehearsal.chance for rehearsal in option.decisive]
        rehearsals, passing = len(option.rehearsals), self._chance_if_passing
        return chance_over_tries(decisive, rehearsals, self._tries, passing, option.correction)

    def _ranked(self) -> list[_Option]:
        """Between equals, such as in a game already lost, the one that leaves the smaller hand."""

        def merit(option: _Option) -> tuple[bool, float, int]:
            hand = option.rehearsals[0].game.state.hand_of(self._seat)
            reluctance = self._reluctance * (option.candidate.kind == "pass")
            return option.is_playable, self._chance(option) - reluctance, -hand

        return sorted(self._options, key=merit, reverse=True)

    def _leaders(self, count: int) -> list[_Option]:
        ranked = self._ranked()[:count]
        least = self._chance(ranked[0]) - WITHIN_REACH
        return [each for each in ranked if each.is_playable and self._chance(each) >= least]

    def _confirm(self, leaders: int, rehearsals: int) -> None:
        """Repeat the leading moves, so that one that only sometimes works does not lead by luck."""
        while self._left:
            moves = (option for option in self._leaders(leaders) if option.candidate.kind != "pass")
            unsure = next((option for option in moves if len(option.rehearsals) < rehearsals), None)
            if unsure is None:
                return
            self._try_again(unsure)

    def _weigh_replies(self) -> None:
        """They only reorder the finalists: a judgement already allows for an average reply."""
        finalists = self._leaders(FINALISTS)[: self._left // MOST_REPLIES]
        if len(finalists) < 2:
            return
        seed = self._random.getrandbits(SEED_BITS)  # The same for each, so only the move differs.
        changes = [self._change_by_reply(option.decisive[0], Random(seed)) for option in finalists]
        for option, change in zip(finalists, changes, strict=True):
            option.correction = TRUST_IN_REPLIES * (change - fmean(changes))

    def _change_by_reply(self, start: _Rehearsal, random: Random) -> float:
        """What the next move does to the seat's chance. After a capture, that move is its own."""
        reached, most = start, MOST_REPLIES
        if start.game.state.duty == "lift":  # A lift leaves no choice to speak of, so look past it.
            lift = next(quiet_moves(self._turn_in(start.game, random), 0))
            reached, most = self._rehearse(start.game, lift.action, random), most - 1
        if reached.game.state.duty in (None, "lift"):
            return reached.chance - start.chance
        return self._judge.chance(self._after_reply(reached.game, random, most)) - start.chance

    def _after_reply(self, game: GameState, random: Random, most: int) -> Numbers:
        turn = self._turn_in(game, random)
        style = self._judge.styles[turn.seat]
        replies = [self._rehearse(game, Pass(), random)]
        for idea in islice(quiet_moves(turn, REPLY_GLIMPSES), most - 1):
            replies.append(self._rehearse(game, idea.action, random))
            if verdict_in(replies[-1].game) not in ("missed", "fault"):
                break
        if style == "master" or (style == "keen" and turn.situation.duty == "lean"):
            for idea in islice(deliberate_faults(turn), 1):
                replies.append(self._rehearse(game, idea.action, random))
        choices = [reply.shares for reply in replies if verdict_in(reply.game) != "missed"]
        return self._judge.after_best_for(game.state.side_of(turn.seat), choices)

    def _turn_in(self, game: GameState, random: Random) -> Turn:
        assert game.state.seat is not None
        return Turn(view_after(self._view, game), game.state.seat, random)

    def _weighed(self, option: _Option) -> WeighedMove:
        games = (rehearsal.game for rehearsal in option.rehearsals)
        outcomes = tuple(event_view(game, game.last) for game in games if game.last)
        chance = min(1.0, max(0.0, self._chance(option)))
        return WeighedMove(option.candidate.kind, option.candidate.action, chance, outcomes)


def chance_over_tries(
    decisive: Sequence[float], rehearsals: int, tries: int, passing: float, correction: float = 0.0
) -> float:
    """A miss costs only a try, and a turn that runs out of tries is as good as passed.

    `decisive` holds the chance after each of the rehearsals that was not a miss.
    """
    if not decisive:
        return passing
    never = (1 - len(decisive) / rehearsals) ** tries
    return (1 - never) * (fmean(decisive) + correction) + never * passing


def verdict_in(game: GameState) -> Verdict | None:
    outcome = game.log[-1].outcome
    return outcome.verdict if outcome else None
