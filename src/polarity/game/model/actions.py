"""What can be done in a game, as it is sent and as it is recorded."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, Strict, model_validator

from polarity.game.model.companion_actions import CorrectCount, Finish, TableAction
from polarity.game.model.evening_actions import Arrive, OpenEvening, PlanGame, SetGames
from polarity.game.model.values import (
    USUAL_TREMOR,
    Clock,
    Coordinate,
    Disc,
    Heading,
    Height,
    Identified,
    Seat,
    Ticks,
    Tilt,
    Tremor,
    Whole,
)
from polarity.physics.gesture import MOST_TICKS, TICK, Aim, Gesture, Stroke
from polarity.rules.pieces import Colour, RedFace


class PlaceBet(Identified):
    type: Literal["bet"] = "bet"
    colour: Colour
    number: Whole


class ChooseColour(Identified):
    """In the base game, by the side that won the toss."""

    type: Literal["choose_colour"] = "choose_colour"
    colour: Colour


class MoveBase(Identified):
    type: Literal["move_base"] = "move_base"
    disc: Disc
    x: Coordinate
    y: Coordinate


class Approve(Identified):
    type: Literal["approve"] = "approve"


class Lift(Identified):
    """Lift the group that `disc` is in, to capture it."""

    type: Literal["lift"] = "lift"
    disc: Disc


class Play(Identified):
    """Bring in a disc, or the lifted tower, along a path; then let go, or lift away."""

    type: Literal["play"] = "play"
    path: Annotated[
        tuple[tuple[Ticks, Coordinate, Coordinate, Height, Tilt, Heading], ...],
        Field(min_length=1, max_length=MOST_TICKS),
    ]
    """Rows of ticks, x, y, height, tilt and heading."""
    release: Annotated[bool, Strict()] = True
    colour: Colour | None = None
    """The face up, where there is a choice."""

    @model_validator(mode="after")
    def _fits_the_time(self) -> Self:
        ticks = sum(row[0] for row in self.path)
        if ticks > MOST_TICKS:
            raise ValueError(
                f"a gesture lasts at most {MOST_TICKS * TICK:g} s ({MOST_TICKS} ticks), "
                f"not {ticks} ticks"
            )
        return self

    @classmethod
    def of(cls, gesture: Gesture, colour: Colour | None = None) -> "Play":
        rows = tuple((ticks, *aim.quantised()) for ticks, aim in gesture.path)
        return cls(path=rows, release=gesture.release, colour=colour)

    @property
    def gesture(self) -> Gesture:
        path = tuple(Stroke(ticks, Aim(*aim).quantised()) for ticks, *aim in self.path)
        return Gesture(path, self.release)


class Resign(Identified):
    type: Literal["resign"] = "resign"


class Pass(Identified):
    """End the turn as using up the tries would. A group that must be lifted allows no pass."""

    type: Literal["pass"] = "pass"


class Start(Identified):
    """The host starts play without waiting for every approval."""

    type: Literal["start"] = "start"


class Reorder(Identified):
    """The host puts in each seat whoever sat in `order[seat]`."""

    type: Literal["reorder"] = "reorder"
    order: Annotated[tuple[Seat, ...], Field(max_length=6)]


class Configure(Identified):
    """The host changes the number of seats, the house rules, the clock or the help given."""

    type: Literal["configure"] = "configure"
    players: Whole | None = None
    rules: dict[str, Any] | None = None
    """The house rules to change."""
    clock: Clock | None = None
    aids: Annotated[bool, Strict()] | None = None
    by_feel: Annotated[bool, Strict()] | None = None


class TuneSeat(Identified):
    """The host changes a seat's tremor, or which bot sits in it, before the draw."""

    type: Literal["tune_seat"] = "tune_seat"
    seat: Seat
    tremor: Tremor | None = None
    bot: str | None = None


class SetTremor(Identified):
    """A player changes their own tremor, before the draw."""

    type: Literal["set_tremor"] = "set_tremor"
    tremor: Tremor


class Unseat(Identified):
    """The host frees a seat, before the draw."""

    type: Literal["unseat"] = "unseat"
    seat: Seat


class Leave(Identified):
    """A player gives up their seat before the draw, or leaves an evening between games."""

    type: Literal["leave"] = "leave"


class Rename(Identified):
    type: Literal["rename"] = "rename"
    seat: Seat
    name: str


class HandOver(Identified):
    """The host's powers pass to this seat's token."""

    type: Literal["hand_over"] = "hand_over"
    seat: Seat


class ClaimHost(Identified):
    """A player takes over from a host who has gone silent, or that host takes over again."""

    type: Literal["claim_host"] = "claim_host"


class AgreeFinish(Identified):
    """A player agrees that a claimed host may enter the final count. That host asks with it."""

    type: Literal["agree_finish"] = "agree_finish"


class HandBack(Identified):
    """The table has given a seat back to a player who lost its token."""

    type: Literal["hand_back"] = "hand_back"
    seat: Seat


class StandIn(Identified):
    """The host has a bot play for someone who is away."""

    type: Literal["stand_in"] = "stand_in"
    seat: Seat
    bot: str = "steady"


class TakeBack(Identified):
    type: Literal["take_back"] = "take_back"


class TimeOut(Identified):
    """The server ends a turn whose clock has run out."""

    type: Literal["time_out"] = "time_out"


class Join(Identified):
    type: Literal["join"] = "join"
    name: str
    bot: str | None = None
    tremor: Tremor = USUAL_TREMOR
    wins: Annotated[Whole, Field(ge=0)] = 0
    """In the games that this one is a rematch of."""


class Draw(Identified):
    """Chance names the first player, or the winner of the toss."""

    type: Literal["draw"] = "draw"
    seat: Seat
    odd_base: Colour | None = None
    """The colour of the last base, if the total is odd."""


class Toss(Identified):
    """Chance turns up a face of the red disc, and play begins."""

    type: Literal["toss"] = "toss"
    face: RedFace


SeatAction = (
    PlaceBet
    | ChooseColour
    | MoveBase
    | Approve
    | Lift
    | Play
    | Pass
    | Resign
    | Leave
    | TakeBack
    | SetTremor
    | ClaimHost
    | AgreeFinish
)
HostAction = (
    Start
    | Reorder
    | Configure
    | TuneSeat
    | Unseat
    | Rename
    | HandOver
    | StandIn
    | Finish
    | SetGames
    | PlanGame
)
ServerAction = Join | Draw | Toss | TimeOut | HandBack | OpenEvening | Arrive | CorrectCount
Sent = SeatAction | HostAction | TableAction
NewAction = Sent | Join | TimeOut | HandBack | OpenEvening | Arrive | CorrectCount
"""All that can be asked for. The rest of a log is drawn by chance."""
Action = Annotated[Sent | ServerAction, Field(discriminator="type")]
