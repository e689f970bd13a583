"""A moment of a game as a scene, with the gesture that was made on it."""

import json

from polarity.formats.scene_position import scene_of
from polarity.game.log import Game
from polarity.game.retake import retake_of
from polarity.rules.errors import RuleError


def write_report(game: Game) -> bytes:
    """The latest try and the position that it began in; with no try, the position as it stands."""
    retake = retake_of(game)
    if not (retake or game.board):
        raise RuleError("wrong_phase", "there is no position to report: no disc is on the mat")
    scene = scene_of(game.setup.set, retake.board if retake else game.board)
    if retake:
        scene["gesture"] = retake.model_dump(mode="json", exclude_none=True)
    return json.dumps(scene).encode()
