"""One past try, with all that is needed to run it again and nothing else: no bet, no seed."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Self

from pydantic import Field, model_validator

from polarity.game.model.actions import Lift, Play
from polarity.game.model.board import RED, Board, Spot, census, check_board, piece_with
from polarity.game.model.log import GameState
from polarity.game.model.situation import Ruling, Situation
from polarity.game.model.values import Count, Model
from polarity.game.referee.tries import PLAY_DUTIES, situation_for, tremor_for
from polarity.physics.disc_set import DiscSet
from polarity.rules.errors import BadValueError, RuleError
from polarity.rules.house_rules import HouseRules
from polarity.rules.outcome import Duty, Outcome
from polarity.rules.pieces import Colour

if TYPE_CHECKING:
    from polarity.physics.world import Observer

_Amplitude = Annotated[float, Field(ge=0, le=0.2)]
_Angle = Annotated[float, Field(ge=0, le=200)]


class RecordedTry(Model):
    duty: Duty
    colour: Colour
    lifted: Count = 0
    rules: HouseRules
    action: Annotated[Play | Lift, Field(discriminator="type")]
    tremor: tuple[tuple[tuple[_Amplitude, _Angle, _Angle], ...], ...]
    """The waves themselves: the seed that they came from would give the bots' bets away."""
    board: Board
    """As the referee saw it, to the micrometre, and with each disc's number."""
    anchors: Mapping[int, Spot]
    outcome: Outcome
    """What came of it at the time."""

    @model_validator(mode="after")
    def _can_be_run(self) -> Self:
        if flaw := self.flaw():
            raise ValueError(flaw)
        return self

    def flaw(self) -> str | None:
        """Why the try cannot be run, if it cannot."""
        board, action = self.board, self.action
        if not all(piece.stacks for piece in board):
            return "a piece has no disc"
        try:
            has_red = piece_with(board, RED) is not None  # A sandbox may have none.
            check_board(board, census(board), self.rules.discs, has_red=has_red)
        except RuleError as error:
            return str(error)
        discs = {disc for piece in board for disc in piece.discs}
        if strays := self.anchors.keys() - discs:
            return f"disc {min(strays)} has an anchor, and is not on the board"
        if isinstance(action, Lift) != (self.duty == "lift"):
            return f"the duty {self.duty} is not done by a {action.type}"
        if isinstance(action, Lift):
            group = piece_with(board, action.disc)
            if group is None or group.kind != "group":
                return f"disc {action.disc} is not in a group"
        elif len(discs) + (self.lifted or 1) > self.rules.discs + 1:
            return "the set has too few discs for what is brought in"
        return None

    def run(self, disc_set: DiscSet, observer: "Observer | None" = None) -> Ruling:
        import numpy as np

        from polarity.game.referee.attempt import judge_gesture, judge_lift
        from polarity.physics.fingers import tremor_waves

        channels, bands, _ = tremor_waves(0, 0).shape
        if [len(channel) for channel in self.tremor] != [bands] * channels:
            raise BadValueError("bad_record", f"a tremor has {channels} channels of {bands} waves")
        tremor = np.array(self.tremor)
        situation = Situation(
            disc_set, self.rules, self.board, self.duty, self.colour, self.lifted, self.anchors
        )
        if isinstance(self.action, Play):
            return judge_gesture(situation, self.action.gesture, tremor, observer)
        group = piece_with(self.board, self.action.disc)
        assert group is not None
        return judge_lift(situation, group, tremor, observer)


def recorded_try_of(game: GameState) -> RecordedTry | None:
    """The try that led to this position, if one did."""
    last = game.last
    if last is None or not isinstance(action := last.entry.action, Play | Lift):
        return None
    seat, outcome = last.entry.seat, last.entry.outcome
    assert seat is not None
    assert outcome is not None
    before = replace(game, state=last.before, board=last.board, anchors=last.anchors)
    colour = action.colour if isinstance(action, Play) else None
    situation = situation_for(before, seat, (*PLAY_DUTIES, "lift"), colour)
    recorded = RecordedTry.model_construct(
        duty=situation.duty,
        colour=situation.colour,
        lifted=situation.lifted,
        rules=situation.rules,
        action=action.model_copy(update={"id": None}),
        tremor=tuple(tuple(map(tuple, waves)) for waves in tremor_for(before, seat).tolist()),
        board=last.board,
        anchors=dict(last.anchors),
        outcome=outcome,
    )
    # A record opens from its outcomes, so nothing has yet checked its actions.
    if flaw := recorded.flaw():
        raise BadValueError("bad_record", f"in the record, log[{last.index}]: {flaw}")
    return recorded
