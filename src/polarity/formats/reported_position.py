"""A moment of a game as a scene, with the gesture that was made on it."""

import json

from polarity.analysis.recorded_try import recorded_try_of
from polarity.formats.scene_position import scene_of
from polarity.game.model.log import GameState
from polarity.rules.errors import RuleError


def write_report(game: GameState) -> bytes:
    """The latest try and the position that it began in; with no try, the position as it stands."""
    recorded = recorded_try_of(game)
    if not (recorded or game.board):
        raise RuleError("wrong_phase", "there is no position to report: no disc is on the mat")
    scene = scene_of(game.setup.set, recorded.board if recorded else game.board)
    if recorded:
        scene["gesture"] = recorded.model_dump(mode="json", exclude_none=True)
    return json.dumps(scene).encode()
