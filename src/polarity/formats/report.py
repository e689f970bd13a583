"""A moment of a game as a scene, with the gesture that was made on it."""

import json
from dataclasses import asdict
from typing import Any

from polarity.game.board import Board, face_of
from polarity.game.log import Game
from polarity.game.retake import retake_of
from polarity.physics.disc_set import DiscSet
from polarity.rules.errors import RuleError

RESTING = 0.05  # mm above the mat; any higher, and a piece lies on another


def write_report(game: Game) -> bytes:
    """The latest try and the position that it began in; with no try, the position as it stands."""
    if not game.board:
        raise RuleError("wrong_phase", "there is no position to report: no disc is on the mat")
    retake, disc_set = retake_of(game), game.setup.set
    scene: dict[str, Any] = {
        "set": asdict(disc_set),
        "discs": _entries(disc_set, retake.board if retake else game.board),
    }
    if retake:
        scene["gesture"] = retake.model_dump(mode="json", exclude_none=True)
    return json.dumps(scene).encode()


def _entries(disc_set: DiscSet, board: Board) -> list[dict[str, Any]]:
    entries = []
    for piece in board:
        for stack in piece.stacks:
            x, y, z = stack.centre
            face = ("+" if stack.white_up else "-") if piece.kind == "red" else face_of(stack)
            entry = {"x": x, "y": y, "face": face, "count": len(stack.discs)}
            if tilt := round(stack.tilt, 3):
                entry |= {"tilt": tilt, "heading": round(stack.heading, 3)}
            if z - stack.depth(disc_set) > RESTING:
                entry["z"] = z
            entries.append(entry)
    return entries
