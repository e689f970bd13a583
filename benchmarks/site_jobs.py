"""Work that runs unchanged natively and in the site's worker, so that the two can be compared."""

from collections.abc import Sequence

from polarity.analysis.replay import Timeline
from polarity.coach.examination import coachs_move, examine
from polarity.coach.survey import Survey
from polarity.game.model.actions import Play
from polarity.game.model.log import GameState
from polarity.game.model.situation import Situation
from polarity.game.referee.attempt import judge_gesture
from polarity.physics.disc_set import DiscSet
from polarity.physics.fingers import tremor_waves
from polarity.physics.gesture import Gesture
from polarity.physics.stack import Stack, Vector
from polarity.physics.world import World
from polarity.rooms.live_gesture import LiveGesture

Boards = Sequence[Sequence[Stack]]


def wrenches(disc_set: DiscSet, boards: Boards) -> list[tuple[Vector, Vector]]:
    """The force and the torque on every body."""
    worlds = [World(disc_set, board) for board in boards]
    return [world.wrench(stack.discs[0]) for world in worlds for stack in world.stacks()]


def at_rest(disc_set: DiscSet, boards: Boards) -> Boards:
    rested = []
    for board in boards:
        world = World(disc_set, board)
        world.settle()
        rested.append(world.stacks())
    return rested


def tremor(seed: int) -> list[float]:
    return [float(number) for number in tremor_waves(seed, 1.0).flat]


def rehearse(moves: Sequence[tuple[Situation, Gesture]]) -> list[str]:
    """As a bot does: the whole move, to the end of any chain reaction. Returns the verdicts."""
    return [
        judge_gesture(situation, gesture, tremor_waves(seed, 1.0)).outcome.verdict
        for seed, (situation, gesture) in enumerate(moves)
    ]


def play_live(game: GameState, seat: int, action: Play) -> float:
    """As a room does for a person's fingers, frame by frame. Returns the simulated seconds."""
    aims = list(action.gesture.aims())
    gesture = LiveGesture(game, seat, action.colour, aims[0])
    for aim in aims[::2]:
        if not gesture.is_over:
            gesture.step(aim)
    gesture.finish(release=action.release)
    return gesture.seconds


def survey_of(game: GameState) -> Survey:
    timeline = Timeline(game.setup)
    timeline.add(game.log)
    survey = Survey(game, timeline.versions)
    survey.add(game.log)
    return survey


def review(game: GameState, budget: int | None) -> None:
    for suspect in survey_of(game).suspects.values():
        examine(suspect, coachs_move(suspect, budget))
