"""What people round a real set tell the companion."""

from typing import Annotated, Literal

from pydantic import Field, Strict

from polarity.game.model.evening_actions import Games
from polarity.game.model.values import Count, Identified, Model, Seat, Whole
from polarity.rules.outcome import Fault
from polarity.rules.pieces import Colour, RedFace

Tracking = Literal["none", "turns", "faults"]
Indexes = Annotated[tuple[Count, ...], Field(max_length=52)]


class Told(Identified):
    version: Whole | None = None
    """Of the view the teller is looking at, so that two people's taps count once."""


class Track(Told):
    type: Literal["track"] = "track"
    level: Tracking


class NameWhite(Told):
    """In the base game, a seat of the side that plays white. Unless told, it is seat 0."""

    type: Literal["name_white"] = "name_white"
    seat: Seat


class PlaceRed(Told):
    """Play begins. With no face, the app draws one."""

    type: Literal["place_red"] = "place_red"
    face: RedFace | None = None


class NextTurn(Told):
    """The turn is over, whatever happened."""

    type: Literal["next"] = "next"


class Leaned(Told):
    """A disc was leaned, or laid as a new base."""

    type: Literal["leaned"] = "leaned"


class CapturedGroup(Told):
    type: Literal["captured"] = "captured"
    group: Count = 0
    colour: Colour | None = None
    """Where there is a choice."""


class Heap(Model):
    """Some of what was on the mat. The disc being played is never counted here."""

    singles: Count = 0
    """Bases and leaners."""
    towers: Indexes = ()
    groups: Indexes = ()


class Faulted(Told):
    type: Literal["fault"] = "fault"
    faults: Annotated[tuple[Fault, ...], Field(min_length=1, max_length=6)]
    played: Literal["in_hand", "leaning", "in_group", "on_red"] = "in_hand"
    """Where the disc being played ended up. `in_group` means the first of `touching`."""
    touching: Annotated[tuple[Heap, ...], Field(max_length=26)] = ()
    """One heap for each new group."""
    to_hand: Heap = Heap()
    """What snapped to the hand or left the circle, and a group dropped while capturing it."""
    on_red: Heap = Heap()
    """What stuck to the red disc, or is in the way of its return."""


class Undo(Told):
    type: Literal["undo"] = "undo"


class Counted(Identified):
    white: Count
    black: Count
    hands: Annotated[tuple[Count, ...], Field(max_length=6)]
    """One for each seat."""
    eliminated: Annotated[tuple[Seat, ...], Field(max_length=6)] | None = None
    """If left out, those the table has told of."""
    discs: Whole | None = None
    """Corrects the size of the set."""


class Finish(Counted, Told):
    """The host enters the final count, which reveals the bets."""

    type: Literal["finish"] = "finish"
    unless_early: Annotated[bool, Strict()] | None = None
    """Refuse a count with no empty hand, so that the table can be asked first."""


class CorrectCount(Counted):
    """The host corrects a final count, for all to see."""

    type: Literal["correct_count"] = "correct_count"
    game: Games | None = None
    """Its number in the evening; this room's game if left out."""


TableAction = Track | NameWhite | PlaceRed | NextTurn | Leaned | CapturedGroup | Faulted | Undo
