"""What the physics can show of a position. The physics is loaded only when needed."""

from contextlib import suppress
from typing import TYPE_CHECKING, Literal

from polarity.analysis.grips import Grip, grip_of
from polarity.game.model.actions import Lift, Play
from polarity.game.model.board import free_numbers, piece_with, stacks_of
from polarity.game.model.log import GameState
from polarity.game.model.values import Shown
from polarity.physics.errors import WorkLimitError
from polarity.physics.stack import Stack, axis_of, depth_of
from polarity.rules.errors import RuleError
from polarity.rules.judging import is_flat
from polarity.rules.outcome import Duty
from polarity.rules.pieces import Colour

if TYPE_CHECKING:
    from polarity.physics.footholds import Foothold

HintKind = Literal["lean", "convert", "drop", "place", "lift", "pass"]
Risk = Literal["firm", "shaky", "brink"]
SHAKY_BELOW, BRINK_BELOW = 0.3, 0.15  # of a leaner's reserve


class FieldLines(Shown):
    version: int
    lines: tuple[tuple[tuple[float, float, float], ...], ...]
    """Points in millimetres."""


class LeanSpot(Shown):
    """A range for a leaner's low edge, along one bearing from the support at `x`, `y`."""

    x: float
    y: float
    bearing: float
    nearest: float
    farthest: float
    tilt: float


class LeanSpots(Shown):
    version: int
    spread: float
    """Degrees between two bearings that were tried."""
    spots: tuple[LeanSpot, ...]


class LeanerRisk(Shown):
    stack: Stack
    reserve: float
    """The share of its lift that it can lose before it falls."""
    risk: Risk


class LeanerRisks(Shown):
    version: int
    leaners: tuple[LeanerRisk, ...]


class Hint(Shown):
    version: int
    bot: str
    """Whose move it is."""
    kind: HintKind
    stacks: tuple[Stack, ...]
    """What is held, where the gesture ends; or the group to lift."""
    tilt: float
    action: Play | Lift
    """A pass is given as a play that lifts away at once, which uses up one try."""
    colour: Colour | None = None
    """The face to hold up."""
    grip: Grip | None = None
    """Null for a lift and a pass."""


def require_aids(game: GameState) -> None:
    if game.is_companion:
        raise RuleError("wrong_mode", "aids are for a digital room")
    if not game.allows_aids:
        raise RuleError("aids_off", "aids are turned off in this room")


def field_lines_of(game: GameState) -> FieldLines:
    from polarity.physics.field_lines import field_lines

    lines = field_lines(game.setup.set, stacks_of(game.board))
    return FieldLines(version=game.version, lines=tuple(line.round(1).tolist() for line in lines))


def lean_spots_of(game: GameState) -> LeanSpots:
    """For the turn's colour, if it calls for a lean. Supports past the work limit get none."""
    from polarity.physics.footholds import BEARINGS, Survey

    state, spots = game.state, list[LeanSpot]()
    if state.duty == "lean":
        supports = [
            piece.stacks[0]
            for piece in game.board
            if piece.kind in ("base", "tower") and piece.colour == state.colour
        ]
        with suppress(WorkLimitError):
            survey = Survey(game.setup.set, stacks_of(game.board), white_up=state.colour == "white")
            for support in supports:
                spots += [_spot_of(support, foothold) for foothold in survey.footholds(support)]
    return LeanSpots(version=game.version, spread=360 / BEARINGS, spots=tuple(spots))


def _spot_of(support: Stack, foothold: "Foothold") -> LeanSpot:
    return LeanSpot(
        x=support.spot[0],
        y=support.spot[1],
        bearing=foothold.bearing,
        nearest=round(foothold.nearest, 1),
        farthest=round(foothold.farthest, 1),
        tilt=round(foothold.tilt, 1),
    )


def leaner_risks_of(game: GameState) -> LeanerRisks:
    from polarity.physics.statics import reserves

    leaners = [piece.stacks[0] for piece in game.board if piece.kind == "leaner"]
    try:
        found = reserves(game.setup.set, stacks_of(game.board), leaners)
    except WorkLimitError:
        return LeanerRisks(version=game.version, leaners=())
    risks = (
        LeanerRisk(stack=stack, reserve=round(reserve, 2), risk=_risk(reserve))
        for stack, reserve in zip(leaners, found, strict=True)
    )
    return LeanerRisks(version=game.version, leaners=tuple(risks))


def _risk(reserve: float) -> Risk:
    return "brink" if reserve < BRINK_BELOW else "shaky" if reserve < SHAKY_BELOW else "firm"


def hint_of(game: GameState, action: Play | Lift, bot: str) -> Hint:
    """A bot's move, as something to draw."""
    if isinstance(action, Lift):
        group = piece_with(game.board, action.disc)
        assert group is not None
        return Hint(
            version=game.version, bot=bot, kind="lift", stacks=group.stacks, tilt=0, action=action
        )
    state, aim = game.state, action.gesture.path[-1].aim
    discs = free_numbers(game.board, state.lifted.size if state.lifted else 1)
    height = aim.height + depth_of(game.setup.set, len(discs), aim.tilt)
    colour = action.colour or state.colour
    axis = axis_of(colour == "white", aim.tilt, aim.heading)
    held = Stack(discs, (aim.x, aim.y, height), axis).rounded()
    kind = _kind_of(action, state.duty)
    return Hint(
        version=game.version,
        bot=bot,
        kind=kind,
        stacks=() if kind == "pass" else (held,),
        tilt=aim.tilt,
        action=action,
        colour=colour,
        grip=grip_of(kind, action.gesture, game.setup.set, game.board),
    )


def _kind_of(play: Play, duty: Duty | None) -> HintKind:
    if not play.release:
        return "convert" if len(play.path) > 1 else "pass"
    if duty != "lean":
        return "place"
    return "drop" if is_flat(play.gesture.path[-1].aim.tilt) else "lean"
