"""Watching a simulation for the reactions that are faults."""

from collections.abc import Collection, Iterable

import numpy as np

from polarity.game.model.board import RED, Board, Kind, Spot, piece_with
from polarity.game.model.situation import Mark, Situation
from polarity.physics.arrays import Mask
from polarity.physics.world import World
from polarity.rules.judging import dot_cover, has_moved, is_flat
from polarity.rules.outcome import FAULTS, Fault

UNNOTICED = 1.0  # mm that a rim may move between two looks; the board at rest is always looked at


class FaultWatch:
    """Compares a world with the board it began as. What it has once seen stays seen."""

    def __init__(self, situation: Situation, world: World, held: Collection[int]) -> None:
        self._world, self._disc_set = world, situation.disc_set
        self._pieces = [piece for piece in situation.board if piece.discs.isdisjoint(held)]
        self._seen: dict[Fault, set[int]] = {fault: set() for fault in FAULTS}
        self._start = world.poses()
        self._anchors = self._start[:, :2].copy()
        for disc, spot in (situation.anchors or {}).items():
            self._anchors[disc] = spot
        self._leaners = self._mask("leaner")
        self._standing = self._mask("base", "tower")
        self._single = self._leaners | self._standing

    @property
    def faults(self) -> tuple[Fault, ...]:
        return tuple(fault for fault, discs in self._concerned().items() if discs)

    def note(self, fault: Fault, discs: Iterable[int]) -> None:
        self._seen[fault].update(discs)

    def glance(self) -> bool:
        """Look while things move. Returns whether there has been a fault."""
        if self._world.has_shifted(UNNOTICED):
            self._look()
        return any(self._seen.values())

    def _look(self) -> None:
        poses = self._world.poses()
        x, y, upness = poses[:, 0], poses[:, 1], poses[:, 5]
        turned_over = upness * self._start[:, 5] < 0
        distance = np.hypot(x - self._anchors[:, 0], y - self._anchors[:, 1])
        level = np.minimum(1, np.abs(upness))
        fell = self._leaners & is_flat(np.degrees(np.arccos(level)))
        moved = self._standing & (turned_over | has_moved(distance, self._disc_set.diameter))
        self.note("fell", fell.nonzero()[0].tolist())
        self.note("moved", moved.nonzero()[0].tolist())
        self.note("touched", self._world.touched())

        offset = float(np.hypot(x[RED], y[RED]))
        bare = offset > 0 and dot_cover(offset, self._disc_set.diameter) == 0
        if bare or turned_over[RED] or RED in self._seen["touched"]:
            self.note("red", [RED])
        # Pieces often stand on the line, so first a quick test of whether one could be out.
        line = (self._disc_set.circle + self._disc_set.radius * level) / 2
        beyond = self._single & (np.hypot(x, y) > line)
        if np.count_nonzero(beyond):
            for stack in self._world.stacks(beyond):
                alone = self._seen["touched"].isdisjoint(stack.discs)
                if beyond[stack.discs[0]] and alone and stack.is_out(self._disc_set):
                    self.note("out", stack.discs)

    def gone_out(self, discs: Iterable[int]) -> bool:
        return not self._seen["out"].isdisjoint(discs)

    def inspect(self, board: Board) -> None:
        """Look at the board at rest."""
        self._look()
        earlier = {p.discs: p.kind for p in self._pieces if p.kind in ("tower", "group")}
        for piece in board:
            if piece.kind != "group" or earlier.get(piece.discs) == "group":
                continue
            if piece.discs in earlier:
                self.note("moved", piece.discs)  # A tower has toppled.
            elif len(piece.stacks) > 1:
                self.note("touched", piece.discs)
            if RED in piece.discs:
                self.note("red", [RED])
        for discs, kind in earlier.items():
            now = piece_with(board, min(discs)) if kind == "group" else None
            if now and (now.kind != "group" or not now.discs >= discs):
                self.note("moved", discs)  # A group has come apart.

    def marks(self) -> tuple[Mark, ...]:
        if not any(self._seen.values()):
            return ()
        poses = self._world.poses()
        latest = poses.copy()
        np.copyto(latest, self._start, where=np.isnan(poses))
        places = latest[:, :2].round(1).tolist()
        spots: list[tuple[Fault, Spot]] = [
            (fault, tuple(places[disc]))
            for fault, discs in self._concerned().items()
            for disc in sorted(discs)
            if not np.isnan(poses[disc, 0]) or any(disc in piece.discs for piece in self._pieces)
        ]
        return tuple(Mark(fault, *spot) for fault, spot in dict.fromkeys(spots))

    def _concerned(self) -> dict[Fault, set[int]]:
        """Each disc under what finally became of it: one that snapped did not merely fall."""
        seen = self._seen
        touched = seen["touched"] - seen["snapped"]
        if seen["red"] and RED in seen["touched"] and len(touched) <= 2:
            touched = set()  # That touch is the red fault.
        explained = seen["touched"] | seen["snapped"] | seen["out"]
        for piece in self._pieces if explained else ():
            if not explained.isdisjoint(piece.discs):
                explained |= piece.discs
        return {
            **seen,
            "touched": touched,
            "fell": seen["fell"] - explained,
            "moved": seen["moved"] - explained,
        }

    def _mask(self, *kinds: Kind) -> Mask:
        mask = np.zeros(len(self._start), bool)
        mask[[disc for p in self._pieces if p.kind in kinds for disc in p.stacks[0].discs]] = True
        return mask
