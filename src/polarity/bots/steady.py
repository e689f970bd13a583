"""A bot that rehearses a few honest moves in simulation and plays the best."""

from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random
from statistics import fmean

from polarity.bots import motions, places
from polarity.game.actions import Approve, ChooseColour, Lift, PlaceBet, Play, SeatAction
from polarity.game.board import Piece
from polarity.game.referee import judge_gesture, judge_lift
from polarity.game.situation import Situation
from polarity.game.view import View
from polarity.physics.gesture import Gesture
from polarity.physics.hand import tremor_waves
from polarity.rules.bets import BET_NUMBERS
from polarity.rules.outcome import Outcome
from polarity.rules.pieces import COLOURS

LEANS_TO_TRY = 5
CONVERSIONS_TO_TRY = 4
CLEARINGS_TO_TRY = 5

# What an outcome is worth, in discs shed from the hand.
CLEAN = 1.0
NEW_BASE = 0.3
GROUP_LEFT = -0.5
RED_FAULT = -50.0


class Steady:
    def act(self, view: View, seat: int, random: Random) -> SeatAction:
        may = view.players[seat].may
        if "bet" in may:
            return PlaceBet(colour=random.choice(COLOURS), number=random.choice(BET_NUMBERS))
        if "choose_colour" in may:
            return ChooseColour(colour=random.choice(COLOURS))
        if "approve" in may:
            return Approve()
        return _Turn(view, seat, random).choose()


class _Turn:
    """The search for one move. Rehearsals tremble as the seat does, but not as it will."""

    def __init__(self, view: View, seat: int, random: Random) -> None:
        turn, player = view.turn, view.players[seat]
        assert turn is not None
        favourite = player.bet.colour if player.bet else None
        self._situation = Situation(
            disc_set=view.set,
            rules=view.rules,
            board=tuple(shown.piece for shown in view.board),
            duty=turn.duty,
            colour=favourite if favourite in turn.colours else turn.colour,
            lifted=turn.lifted,
        )
        self._random, self._tremor = random, player.tremor
        self._tried: dict[Gesture | Piece, float] = {}

    def choose(self) -> Lift | Play:
        situation = self._situation
        disc_set, board = situation.disc_set, situation.board
        if situation.duty == "lift":
            self._rehearse((piece for piece in board if piece.kind == "group"), CLEAN)
        elif situation.duty == "lean":
            if not self._rehearse(islice(self._leans(), LEANS_TO_TRY), CLEAN + 1):
                self._rehearse(islice(self._conversions(), CONVERSIONS_TO_TRY), NEW_BASE)
        else:
            spots = places.clearings(situation, self._random)[:CLEARINGS_TO_TRY]
            self._rehearse((motions.lay_flat(disc_set, spot) for spot in spots), CLEAN)
        if not self._tried:
            spot = places.clearings(situation, self._random)[0]
            self._tried[Gesture(motions.lay_flat(disc_set, spot).path[:1], release=False)] = 0
        best = max(self._tried, key=self._tried.__getitem__)
        if isinstance(best, Piece):
            return Lift(disc=min(best.discs))
        return Play.of(best, situation.colour)

    def _rehearse(self, moves: Iterable[Gesture | Piece], enough: float) -> bool:
        """Try moves until one is worth `enough` twice running. Returns whether one was."""
        for move in moves:
            worths = [self._try(move)]
            if worths[0] > 0:
                worths.append(self._try(move))
            self._tried[move] = fmean(worths)
            if min(worths) >= enough:
                return True
        return False

    def _try(self, move: Gesture | Piece) -> float:
        tremor = tremor_waves(self._random.getrandbits(63), self._tremor)
        if isinstance(move, Piece):
            return self._worth(judge_lift(self._situation, move, tremor).outcome)
        return self._worth(judge_gesture(self._situation, move, tremor).outcome)

    def _worth(self, outcome: Outcome) -> float:
        if outcome.verdict == "missed":
            return 0.0
        if outcome.verdict != "fault":
            return CLEAN + outcome.played
        worth = outcome.played - outcome.to_hand + RED_FAULT * ("red" in outcome.faults)
        if outcome.mat.groups:
            return worth + GROUP_LEFT
        return worth + NEW_BASE * ("fell" in outcome.faults)

    def _leans(self) -> Iterator[Gesture]:
        situation = self._situation
        for berth in places.berths(situation, self._random):
            pivot = places.feel_for_pivot(situation, berth)
            spot, tilt = berth.support.spot, berth.stance.tilt
            yield motions.lean(situation.disc_set, spot, berth.bearing, pivot, tilt)

    def _conversions(self) -> Iterator[Gesture]:
        """Leaners of the turn's colour first, and of those the ones that would fall in the open."""
        situation = self._situation
        disc_set, board = situation.disc_set, situation.board

        def promise(leaner: Piece) -> tuple[bool, float]:
            behind = motions.towards(leaner.spot, leaner.stacks[0].heading + 180, disc_set.diameter)
            room = places.room_at(disc_set, board, behind, leaner) + self._random.gauss(0, 0.2)
            return (leaner.colour == situation.colour, room)

        for leaner in sorted((p for p in board if p.kind == "leaner"), key=promise, reverse=True):
            same_colour = leaner.colour == situation.colour
            ahead = self._random.uniform(0.5, 0.65)
            yield motions.convert(disc_set, leaner.stacks[0], same_colour, ahead)
