"""One move as a bot sees it: the moves that come to mind, and ways to try them out."""

import math
from collections.abc import Iterator
from itertools import islice
from random import Random

from polarity.bots import knack, motions, places
from polarity.bots.glimpse import looks_clean
from polarity.bots.imagined import state_in
from polarity.game.model.actions import Lift, Play
from polarity.game.model.board import Piece
from polarity.game.model.situation import Ruling, Situation
from polarity.game.referee.attempt import judge_gesture, judge_lift
from polarity.game.view import View
from polarity.physics.fingers import tremor_waves
from polarity.physics.gesture import Gesture
from polarity.rules import turns
from polarity.rules.outcome import Outcome
from polarity.rules.pieces import Colour
from polarity.rules.state import State

Move = Gesture | Piece
"""A gesture, or a group to lift."""

TOPPLING_REACH = (0.0, 0.1)  # diameters ahead of the leaner's centre


class Turn:
    """Built from the seat's view alone. Rehearsals tremble as the seat does, not as it will."""

    def __init__(self, view: View, seat: int, random: Random, face: Colour | None = None) -> None:
        """Where there is a choice of `face` to hold up, the default is the colour backed."""
        shown, player = view.turn, view.players[seat]
        assert shown is not None
        self.view, self.seat, self.random = view, seat, random
        self.backed: Colour | None = player.bet.colour if player.bet else player.colour
        self.situation = Situation(
            disc_set=view.set,
            rules=view.rules,
            board=tuple(piece.piece for piece in view.board),
            duty=shown.duty,
            colour=face or (self.backed if self.backed in shown.colours else shown.colour),
            lifted=shown.lifted,
        )
        self.state = state_in(view)
        self.trials = 0
        """How many moves have been rehearsed."""

    def with_each_face(self) -> list["Turn"]:
        """This turn, and the same with the other face up if the rules give a choice."""
        others = [c for c in turns.colours_to_play(self.state) if c != self.situation.colour]
        return [self, *(Turn(self.view, self.seat, self.random, face) for face in others)]

    def action(self, move: Move) -> Lift | Play:
        if isinstance(move, Piece):
            return Lift(disc=min(move.discs))
        return Play.of(move, self.situation.colour)

    def rehearse(self, move: Move) -> Ruling:
        """The whole move, to the end of any chain reaction."""
        self.trials += 1
        tremor = tremor_waves(self.random.getrandbits(63), self.view.players[self.seat].tremor)
        if isinstance(move, Piece):
            return judge_lift(self.situation, move, tremor)
        return judge_gesture(self.situation, move, tremor)

    def glimpse(self, gesture: Gesture) -> bool:
        """A far cheaper look at a lean or a setting down, which only says if it seems clean."""
        tremor = self.view.players[self.seat].tremor
        return looks_clean(self.situation, gesture.path[-1].aim, tremor, self.random)

    def after(self, outcome: Outcome) -> State:
        """What the rules would make of an outcome."""
        state = self.state
        if state.lifted and outcome.verdict == "missed":
            return state
        return turns.apply_outcome(state, self.seat, outcome)

    def lead(self, state: State | None = None) -> int:
        """The discs by which the colour backed is ahead, now or in a later `state`."""
        return (state or self.state).coming_gap * (1 if self.backed == "white" else -1)

    def groups(self) -> list[Piece]:
        return [piece for piece in self.situation.board if piece.kind == "group"]

    def leans(self, blur: float = 0.05) -> Iterator[Gesture]:
        board, colour = self.situation.board, self.situation.colour
        return map(self.lean_at, places.lean_sites(self.view.set, board, colour, self.random, blur))

    def lean_at(self, site: places.LeanSite) -> Gesture:
        pivot, spot = places.feel_for_pivot(self.situation, site), site.support.spot
        return motions.lean(self.view.set, spot, site.bearing, pivot, site.stance.tilt)

    def layings(self) -> Iterator[Gesture]:
        for spot, _ in places.clearings(self.situation, self.random):
            yield motions.lay_flat(self.situation.disc_set, spot)

    def conversions(self) -> Iterator[Gesture]:
        """Leaners of the turn's colour first, and of those the ones that would fall in the open."""
        situation = self.situation
        disc_set, board = situation.disc_set, situation.board

        def promise(leaner: Piece) -> tuple[bool, float]:
            behind = motions.towards(leaner.spot, leaner.stacks[0].heading + 180, disc_set.diameter)
            room = places.room_at(disc_set, board, behind, leaner)[0] + self.random.gauss(0, 0.2)
            return (leaner.colour == situation.colour, room)

        for leaner in sorted((p for p in board if p.kind == "leaner"), key=promise, reverse=True):
            same_colour = leaner.colour == situation.colour
            ahead = self.random.uniform(*knack.conversion_reach(disc_set))
            yield motions.convert(disc_set, leaner.stacks[0], same_colour, ahead)

    def topples(self) -> Iterator[Gesture]:
        """Pressing a leaner from so near that it jumps onto its support: the tallest first."""
        disc_set, board = self.situation.disc_set, self.situation.board
        colour = self.situation.colour
        supports = places.supports(board, colour)

        def promise(leaner: Piece) -> tuple[int, float]:
            support = min(supports, key=lambda piece: math.dist(piece.spot, leaner.spot))
            return len(support.discs), places.room_at(disc_set, board, leaner.spot, leaner)[0]

        leaners = [p for p in board if supports and p.kind == "leaner" and p.colour == colour]
        for leaner in sorted(leaners, key=promise, reverse=True):
            ahead = self.random.uniform(*TOPPLING_REACH)
            yield motions.convert(disc_set, leaner.stacks[0], True, ahead)

    def drops(self) -> Iterator[Gesture]:
        """Onto bases and towers of the colour held: the tallest first, then the most alone."""
        disc_set, board = self.situation.disc_set, self.situation.board

        def promise(target: Piece) -> tuple[int, float]:
            return len(target.discs), places.room_at(disc_set, board, target.spot, target)[0]

        for target in sorted(places.supports(board, self.situation.colour), key=promise)[::-1]:
            yield motions.drop(disc_set, target.stacks[0], self.random.uniform(1.5, 1.9))

    def drop_that_sticks(self, targets: int) -> Gesture | None:
        """The first of so many drops that leaves a group to capture, and costs nothing else."""
        for drop in islice(self.drops(), targets):
            outcome = self.rehearse(drop).outcome
            if outcome.mat.groups and not outcome.to_hand and "red" not in outcome.faults:
                return drop
        return None

    def withdrawal(self) -> Gesture:
        return motions.withdraw(self.situation.disc_set)
