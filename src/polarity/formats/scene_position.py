"""From a scene to a position that can be played on, and back."""

from dataclasses import asdict, replace
from itertools import count, islice
from typing import Any

from polarity.formats.scene import Scene
from polarity.game.model.board import RED, Board, Captured, Piece, face_of
from polarity.learning.positions import towers_among
from polarity.physics.disc_set import DiscSet
from polarity.physics.errors import PhysicsError
from polarity.physics.stack import Stack
from polarity.rules.errors import BadValueError
from polarity.rules.house_rules import MOST_DISCS

RESTING = 0.05  # mm above the mat; any higher, and a piece lies on another


def playable(scene: Scene) -> tuple[list[Stack], list[Captured]]:
    """Its stacks, numbered as in a game, and its towers. What no mat could hold is refused."""
    from polarity.analysis.settling import Layout

    is_red = [entry.face in "+-" for entry in scene.entries]
    discs = sum(entry.count for entry in scene.entries) - sum(is_red)
    if discs > MOST_DISCS:
        raise BadValueError(
            "bad_scene_size",
            f"the scene has {discs} discs, and a sandbox holds {MOST_DISCS} at most",
        )
    numbers = count(RED + 1)
    stacks = [
        replace(stack, discs=(RED,) if red else tuple(islice(numbers, len(stack.discs))))
        for stack, red in zip(scene.stacks(), is_red, strict=True)
    ]
    try:
        layout = Layout(scene.disc_set, stacks)
    except PhysicsError as error:
        raise BadValueError("bad_scene_overlap", f"in the scene, {error}") from None
    for touching in layout.clusters():
        if all(stacks[index].is_out(scene.disc_set) for index in touching):
            raise BadValueError(
                "bad_scene_outside", f"in the scene, discs[{min(touching)}] is outside the circle"
            )
    captured = (stack for stack, entry in zip(stacks, scene.entries, strict=True) if entry.captured)
    return stacks, towers_among(captured)


def scene_of(disc_set: DiscSet, board: Board) -> dict[str, Any]:
    entries = [_entry(disc_set, piece, stack) for piece in board for stack in piece.stacks]
    return {"set": asdict(disc_set), "discs": entries}


def _entry(disc_set: DiscSet, piece: Piece, stack: Stack) -> dict[str, Any]:
    face = ("+" if stack.white_up else "-") if piece.kind == "red" else face_of(stack)
    entry = {"x": stack.spot[0], "y": stack.spot[1], "face": face}
    if tilt := round(stack.tilt, 3):
        entry |= {"tilt": tilt, "heading": round(stack.heading, 3)}
    if stack.centre[2] - stack.depth(disc_set) > RESTING:
        entry["z"] = stack.centre[2]
    if len(stack.discs) > 1:
        entry["count"] = len(stack.discs)
        if all(set(tower.discs) != set(stack.discs) for tower in piece.towers):
            entry["captured"] = False
    return entry
