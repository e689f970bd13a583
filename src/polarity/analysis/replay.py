"""A finished game, step by step. Only a step's clip needs the physics."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import replace

from polarity.analysis.recorded_try import recorded_try_of
from polarity.analysis.replay_camera import ReplayCamera
from polarity.analysis.turning_points import Scores, TurningPoint, turning_points
from polarity.analysis.verify import moved_between
from polarity.game.fold.entries import fold
from polarity.game.model.action_ids import ActionIds
from polarity.game.model.actions import Play
from polarity.game.model.board import stacks_of
from polarity.game.model.log import Entry, GameState, Setup
from polarity.game.model.values import Shown
from polarity.game.referee.film import AXIS_PLACES, PLACES, Camera, Frame
from polarity.game.view import EventView, TurnView, event_view, turn_view
from polarity.physics.stack import Stack
from polarity.rules.errors import RuleError
from polarity.rules.pieces import ByColour
from polarity.rules.ranking import Finisher, finishers_of, rank

CHECKPOINT_EVERY = 250  # entries


class Step(Shown):
    """The game after something happened. The first step is the opening position."""

    turn_number: int
    """Of the turn that it happened in; 0 for the opening."""
    event: EventView | None
    is_count: bool
    """Whether this is a real table's final count."""
    turn: TurnView | None
    """What was to be played next."""
    stacks: tuple[Stack, ...] | None
    """Null if nothing has moved since the step before, or the record has no poses."""
    towers: ByColour
    hands: tuple[int, ...]
    scores: tuple[int | None, ...]
    """Had the game ended here. Null once eliminated."""


class Replay(Shown):
    steps: tuple[Step, ...]
    turning_points: tuple[TurningPoint, ...]
    counts_are_whole: bool
    """False if a real table did not tell every turn: only the last scores are then sure."""


class Clip(Shown):
    frames: tuple[Frame, ...]
    """Empty unless today's physics gives what was recorded."""


class Timeline:
    """Which entries of a log are steps. It holds few positions, so a log may be of any length."""

    def __init__(self, setup: Setup) -> None:
        self.versions: list[int] = []
        """The game's at each step. What a real table undid is left out."""
        self._game = GameState.new(setup)
        self._checkpoints = [self._game]

    def add(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            before = self._game
            game = self._game = _after(before, entry)
            if entry.action.type == "undo":
                assert before.undoable is not None
                del self.versions[bisect_right(self.versions, before.undoable.before.version) :]
            elif _is_step(before, game):
                if before.counted:  # A corrected count takes the place of the wrong one.
                    self.versions.pop()
                self.versions.append(game.version)
            if game.version % CHECKPOINT_EVERY == 0:
                self._checkpoints.append(game)

    def checkpoint_before(self, version: int) -> GameState:
        """The game at that version or a little earlier, to go on from."""
        return self._checkpoints[version // CHECKPOINT_EVERY]


class StepMaker:
    """Goes through a log again, a part at a time, once its timeline is known."""

    def __init__(self, timeline: Timeline) -> None:
        self._versions = set(timeline.versions)
        self._game = timeline.checkpoint_before(0)
        self._shown: GameState | None = None
        self._scores: list[Scores] = []

    def steps(self, entries: Iterable[Entry]) -> Iterator[Step]:
        for entry in entries:
            game = self._game = _after(self._game, entry)
            if game.version in self._versions:
                step, self._shown = _step(self._shown, game), game
                if not step.is_count:
                    self._scores.append(step.scores)
                yield step

    def summary(self) -> Replay:
        """All of the replay but its steps, once those have been made."""
        last = self._shown
        assert last is not None
        return Replay(
            steps=(),
            turning_points=turning_points(self._scores, last.state.scoring.hand_cost),
            counts_are_whole=not last.is_companion or last.counts_are_whole,
        )


def clip_of(game: GameState) -> Clip:
    """The try that led to this moment, run again."""
    try:
        recorded = recorded_try_of(game)
        if recorded is None:
            return Clip(frames=())
        action = recorded.action
        camera = ReplayCamera(action.gesture) if isinstance(action, Play) else Camera()
        ruling = recorded.run(game.setup.set, camera)
    except RuleError:
        return Clip(frames=())
    differs = ruling.outcome != recorded.outcome or moved_between(game.board, ruling.board)
    return Clip(frames=() if differs else camera.take())


def _after(game: GameState, entry: Entry) -> GameState:
    # The ids matter only to new actions, and would grow with the log in every checkpoint.
    return replace(fold(game, entry), action_ids=ActionIds())


def _is_step(before: GameState, game: GameState) -> bool:
    has_changed = game.state is not before.state or game.last is not before.last
    return game.counted is not before.counted or bool(game.state.red_face and has_changed)


def _step(before: GameState | None, game: GameState) -> Step:
    state, count = game.state, game.counted
    finishers = count.finishers if count else _finishers_so_far(game)
    towers = count.towers if count else state.scoring_mat.tower_discs
    is_news = game.last and not count and (before is None or game.last is not before.last)
    has_moved = game.board and (before is None or game.board != before.board)
    return Step(
        turn_number=before.state.turns + (not count) if before else 0,
        event=event_view(game, game.last) if game.last and is_news else None,
        is_count=count is not None,
        turn=turn_view(game),
        stacks=tuple(stack.rounded(PLACES, AXIS_PLACES) for stack in stacks_of(game.board))
        if has_moved
        else None,
        towers=towers,
        hands=tuple(finisher.hand for finisher in finishers),
        scores=tuple(standing.score for standing in rank(finishers, towers, state.scoring).players),
    )


def _finishers_so_far(game: GameState) -> tuple[Finisher, ...]:
    return finishers_of(replace(game.state, phase="over"), game.names)
