"""A finished game, step by step. Only a step's clip needs the physics."""

from collections.abc import Sequence
from dataclasses import replace

from polarity.analysis.recorded_try import recorded_try_of
from polarity.analysis.turning_points import TurningPoint, turning_points
from polarity.analysis.verify import moved_between
from polarity.game.fold.entries import fold
from polarity.game.model.board import stacks_of
from polarity.game.model.log import GameState
from polarity.game.model.values import Shown
from polarity.game.referee.film import AXIS_PLACES, PLACES, Camera, Frame
from polarity.game.view import EventView, TurnView, event_view, turn_view
from polarity.physics.stack import Stack
from polarity.rules.errors import RuleError
from polarity.rules.pieces import ByColour
from polarity.rules.ranking import Finisher, finishers_of, rank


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


def moments_of(finished: GameState) -> list[GameState]:
    """The game at each step. What a real table undid is left out."""
    if finished.phase != "over":
        raise RuleError("wrong_phase", "the scores give the bets away until the game's end")
    game, moments = GameState.new(finished.setup), list[GameState]()
    for entry in finished.log:
        before, game = game, fold(game, entry)
        if entry.action.type == "undo":
            assert before.undoable is not None
            while moments and moments[-1].version > before.undoable.before.version:
                moments.pop()
        elif game.counted is not before.counted or (
            game.state.red_face and (game.state is not before.state or game.last is not before.last)
        ):
            moments.append(replace(game, action_ids=frozenset()))
    return moments


def replay_of(moments: Sequence[GameState]) -> Replay:
    steps = [_step(before, game) for before, game in zip([None, *moments], moments, strict=False)]
    last = moments[-1]
    whole = not last.is_companion or last.counts_are_whole
    routine = last.state.scoring.hand_cost
    told = [step.scores for step in steps if not step.is_count]
    return Replay(
        steps=tuple(steps), turning_points=turning_points(told, routine), counts_are_whole=whole
    )


def clip_of(game: GameState) -> Clip:
    """The try that led to this moment, run again."""
    camera = Camera()
    try:
        recorded = recorded_try_of(game)
        if recorded is None:
            return Clip(frames=())
        ruling = recorded.run(game.setup.set, camera)
    except RuleError:
        return Clip(frames=())
    differs = ruling.outcome != recorded.outcome or moved_between(game.board, ruling.board)
    return Clip(frames=() if differs else camera.take())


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
