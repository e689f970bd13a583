"""One try, from the fingers coming in to the board at rest, and the outcome read off it."""

from collections.abc import Collection

from polarity.game.model.board import (
    RED,
    Board,
    Captured,
    Piece,
    census,
    face_of,
    free_numbers,
    piece_with,
    sort_into_pieces,
    stacks_of,
)
from polarity.game.model.situation import Miss, Ruling, Situation
from polarity.game.referee import red_disc
from polarity.game.referee.fault_watch import UNNOTICED, FaultWatch
from polarity.physics.arrays import Floats
from polarity.physics.errors import WorkLimitError
from polarity.physics.fingers import Fingers
from polarity.physics.gesture import Aim, Gesture
from polarity.physics.world import Observer, World
from polarity.rules import judging
from polarity.rules.outcome import SUCCESS, Outcome, Verdict


def judge_gesture(
    situation: Situation, gesture: Gesture, tremor: Floats, observer: Observer | None = None
) -> Ruling:
    attempt = Attempt.bring_in(situation, gesture.path[0].aim, tremor, observer)
    attempt.follow(*gesture.aims())
    return attempt.finish(release=gesture.release)


def judge_lift(
    situation: Situation, group: Piece, tremor: Floats, observer: Observer | None = None
) -> Ruling:
    world = _world_of(situation, observer)
    fingers = Fingers.grasp(world, group.discs, tremor)
    return Attempt(situation, world, fingers, group.discs).finish(release=False)


def _world_of(situation: Situation, observer: Observer | None) -> World:
    world = World(
        situation.disc_set, stacks_of(situation.board), capacity=situation.rules.discs + 1
    )
    world.observer = observer
    return world


class Attempt:
    """A try in progress. People feed it aims as they come; a whole gesture takes the same path."""

    def __init__(
        self, situation: Situation, world: World, fingers: Fingers, held: Collection[int]
    ) -> None:
        self.world = world
        self.held = frozenset(held)
        self._situation, self._fingers = situation, fingers
        self._watch = FaultWatch(situation, world, held)
        self._towers = [tower for piece in situation.board for tower in piece.towers]
        if situation.duty == "set_down":
            self._towers.append(Captured(situation.colour, tuple(held)))
        self._faulted = False
        self._miss: Miss | None = None
        self._to_hand: set[int] = set()
        self._removed: set[int] = set()

    @classmethod
    def bring_in(
        cls, situation: Situation, aim: Aim, tremor: Floats, observer: Observer | None = None
    ) -> "Attempt":
        world = _world_of(situation, observer)
        discs = free_numbers(situation.board, situation.lifted or 1)
        fingers = Fingers.bring_in(world, discs, situation.colour == "white", aim, tremor)
        return cls(situation, world, fingers, discs)

    def follow(self, *aims: Aim) -> bool:
        """Move the fingers, a tick for each aim. False once a fault or the work limit ends it."""
        try:
            for _ in self._fingers.shifts_along(aims, UNNOTICED):
                if self._watch.glance():
                    self._faulted = True
                    break
        except WorkLimitError:
            return False  # The budget stays spent, so `finish` meets the limit too.
        return not self._faulted

    def finish(self, *, release: bool) -> Ruling:
        try:
            return self._judge(release=release)
        except WorkLimitError:
            # A refusal could leave the player with no legal move. A miss uses up a try instead.
            board = self._situation.board
            return Ruling(Outcome(verdict="missed", mat=census(board)), board, miss="restless")

    def _judge(self, *, release: bool) -> Ruling:
        if release and not self._faulted:
            self._fingers.release()
        else:
            self._lift_away()
        self.world.settle()
        board = self._tidy()
        marks = self._watch.marks()
        faults = self._watch.faults
        if "red" in faults:
            board = self._free_the_red_disc()
        return Ruling(self._outcome(board), board, marks, None if faults else self._miss)

    def _lift_away(self) -> None:
        carried = self._fingers.lift_away()
        self._miss = None if self._situation.duty == "lift" else "withdrawn"
        if carried != self.held:
            self._watch.note("snapped", carried)
        if RED in carried:
            self._watch.note("red", [RED])
            self._take_for_red(carried - self.held)
            carried = self.held
        self._to_hand |= carried

    def _tidy(self) -> Board:
        """Take off what may not stay and let the board settle, until all that is left may."""
        while True:
            board = self._board()
            self._watch.inspect(board)
            leaving = [piece for piece in board if self._is_out(piece)]
            for piece in leaving:
                if piece.discs != self.held:
                    self._watch.note("out", piece.discs)
            taken = frozenset().union(*(piece.discs for piece in leaving))
            taken |= self._held_discs_to_take(board)
            if not taken:
                return board
            self._to_hand |= taken
            self.world.take(taken)
            self.world.settle()

    def _is_out(self, piece: Piece) -> bool:
        if RED in piece.discs:
            return False
        outside = all(stack.is_out(self._situation.disc_set) for stack in piece.stacks)
        return outside or (piece.kind != "group" and self._watch.gone_out(piece.discs))

    def _held_discs_to_take(self, board: Board) -> frozenset[int]:
        piece = piece_with(board, min(self.held))
        if piece is None:
            return frozenset()
        in_group = piece.discs != self.held
        self._miss = None if in_group else self._why_missed(piece, board)
        if not self._watch.faults or self._situation.duty == "set_down":
            stays = self._miss is None
        else:
            leans = self._situation.duty == "lean" and not in_group and self._miss is None
            stays = judging.played_disc_stays(
                self._situation.rules, proper_lean=leans, in_group=in_group
            )
        return frozenset() if stays else self.held

    def _why_missed(self, piece: Piece, board: Board) -> Miss | None:
        stack, colour = piece.stacks[0], self._situation.colour
        if self._is_out(piece):
            return "out"
        if self._situation.duty != "lean":
            if not judging.is_flat(stack.tilt):
                return "tilted"
            return None if face_of(stack) == colour else "wrong_face"
        if judging.is_flat(stack.tilt):
            return "flat"
        holder = self.world.main_support(stack.discs[0])
        support = None if holder is None else piece_with(board, holder)
        shown = support.colour if support else None
        if judging.is_proper_lean(stack.tilt, face_of(stack), shown, colour):
            return None
        if stack.tilt > judging.STEEPEST_LEAN:
            return "steep"
        return "wrong_support" if face_of(stack) == colour else "wrong_face"

    def _free_the_red_disc(self) -> Board:
        red = piece_with(self._situation.board, RED)
        assert red is not None
        while True:
            self._take_for_red(red_disc.restore(self.world, red.stacks[0].white_up))
            board = self._board()
            pushed_out = [disc for piece in board if self._is_out(piece) for disc in piece.discs]
            if not pushed_out:
                return board
            self.world.take(pushed_out)
            self._take_for_red(pushed_out)

    def _take_for_red(self, discs: Collection[int]) -> None:
        forgiven = self._situation.rules.red == "forgiving"
        (self._to_hand if forgiven else self._removed).update(set(discs) - {RED})

    def _board(self) -> Board:
        return sort_into_pieces(self.world.rounded_stacks(), self.world.clusters(), self._towers)

    def _outcome(self, board: Board) -> Outcome:
        duty, faults = self._situation.duty, self._watch.faults
        verdict: Verdict = "fault" if faults else "missed" if self._miss else SUCCESS[duty]
        is_capture = duty in ("lift", "set_down")
        # A disc that comes back never left the hand, and a tower is still lifted unless by a fault.
        gained = self._to_hand if is_capture and faults else self._to_hand - self.held
        return Outcome(
            verdict=verdict,
            mat=census(board),
            faults=faults,
            played=not is_capture and self.held.isdisjoint(self._to_hand),
            to_hand=len(gained),
            removed=len(self._removed),
        )
