"""What goes over HTTP and the socket, apart from actions."""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import Field, Strict

from polarity.analysis.gauge_reading import GaugeReading
from polarity.analysis.handling import Handling
from polarity.game.model.actions import Sent
from polarity.game.model.evening_actions import Games
from polarity.game.model.log import Mode
from polarity.game.model.set_choice import SetChoice
from polarity.game.model.values import (
    USUAL_TREMOR,
    Clock,
    Coordinate,
    Count,
    Heading,
    Height,
    Identified,
    Model,
    Seat,
    Shown,
    Tilt,
    Tremor,
    Whole,
)
from polarity.game.referee.film import Frame
from polarity.game.view import View
from polarity.physics.gesture import Aim
from polarity.rooms.errors import Failure
from polarity.rules.bets import Bet
from polarity.rules.editions import Edition, rules_chosen
from polarity.rules.errors import BadValueError
from polarity.rules.evening import MOST_PRESENT
from polarity.rules.house_rules import FULL_SET, HouseRules
from polarity.rules.pieces import Colour
from polarity.rules.seats import PLAYER_COUNTS

SentAction = Annotated[Sent, Field(discriminator="type")]
# One phone may hold the host's, those of a finished game, and those of all who have come since.
MOST_TOKENS = 1 + max(PLAYER_COUNTS) + MOST_PRESENT


class PlannedTable(Model):
    players: Whole
    rules: dict[str, Any] = Field(default_factory=dict)


class SetAskedFor(Model):
    set: SetChoice | None = None
    """A server that was given a set of its own uses that one instead."""


class NewEvening(Model):
    games: Games
    edition: Edition = "original"
    """For its first game of the variant, if it begins with the base game."""


class NewRoom(PlannedTable, SetAskedFor):
    mode: Mode = "digital"
    clock: Clock = 0
    aids: Annotated[bool, Strict()] = True
    by_feel: Annotated[bool, Strict()] = False
    evening: NewEvening | None = None
    """Makes it the first game of an evening. Each rematch is the next."""


class RoomCreated(Shown):
    code: str
    token: str
    """The host's."""


class NewSeat(Identified):
    """With an `id`, it is safe to send again. The id then stands for the seat: make it random."""

    name: str
    bot: str | None = None
    """Only the host can seat a bot."""
    tremor: Tremor = USUAL_TREMOR


class SeatTaken(Shown):
    seat: int
    token: str | None
    """Null for a bot."""


class Arrived(Shown):
    token: str | None
    """It holds a seat in the games to come. Null for a bot, or for a player of this game."""


class Rematch(Shown):
    code: str
    """The new room, where the same tokens hold the same seats."""


class Practice(Shown):
    """A room that is not saved, already in play, with the token of each seat that a person has."""

    code: str
    tokens: tuple[str, ...]


class Reopened(Shown):
    code: str
    """A room that is not saved, and shows the game of a record."""


class About(Shown):
    address: str | None
    """Where other devices reach this server; null if it listens on this computer only."""
    bots: tuple[str, ...]


class Scorer(Model):
    name: str
    hand: Count
    bet: Bet | None = None
    """With 3 or 5 players."""
    colour: Colour | None = None
    """With 2, 4 or 6."""
    eliminated: bool = False


class Tally(Model):
    """The end of a game that had no room."""

    white: Count
    black: Count
    discs: Whole = FULL_SET
    rules: dict[str, Any] = Field(default_factory=dict)
    players: Annotated[tuple[Scorer, ...], Field(max_length=6)]
    """In the order that they sat, clockwise."""
    first: Seat | None = None
    """Which of them played first, from 0. It is needed where the rules give starting points."""

    def house_rules(self) -> HouseRules:
        """The size of the set may be given by itself, or among the rules."""
        if "discs" in self.model_fields_set and self.rules.get("discs", self.discs) != self.discs:
            raise BadValueError("bad_rule", "discs is given twice, with two values")
        return rules_chosen({"discs": self.discs, **self.rules}, len(self.players))


class You(Shown):
    host: bool
    former_host: bool
    """Whether hosting was claimed from the caller, who may take it back with `claim_host`."""
    seats: tuple[int | None, ...]
    """For each token given, in order, its seat; null if it holds none."""


class RoomView(View):
    code: str
    you: You
    waiting_as: tuple[str | None, ...]
    """For each token given, the name of whoever it stands for among `evening.waiting`."""
    saved: bool
    """False for a practice table or a reopened record."""
    created: datetime | None
    """When the room was opened. Null if it is not saved."""
    seconds_left: float | None
    """On the turn's clock, if it is running."""
    rematch: str | None
    """The code of the room where the players went on."""
    handling: Handling | None
    """What each kind of move starts from, with this set. Null until play begins."""


class Problem(Shown):
    code: str
    message: str


class Refused(Shown):
    error: Problem


class Hello(Model):
    """The first message on a socket. Tokens stay out of the address, which is often logged."""

    type: Literal["hello"]
    tokens: Annotated[tuple[str, ...], Field(max_length=MOST_TOKENS)] = ()


class _Aimed(Model):
    x: Coordinate
    y: Coordinate
    height: Height
    tilt: Tilt
    heading: Heading

    @property
    def aim(self) -> Aim:
        return Aim(self.x, self.y, self.height, self.tilt, self.heading).quantised()


class Begin(_Aimed):
    """Bring the fingers in, for the seat whose turn it is."""

    type: Literal["begin"]
    version: Whole
    """Of the view the player is looking at, so that nobody begins a turn they have not seen."""
    colour: Colour | None = None


class Steer(_Aimed):
    type: Literal["aim"]
    number: Annotated[Whole, Field(ge=0, le=2**31)] = 0
    """Comes back in the first frame that follows this aim, to time the round trip."""


class End(Model):
    type: Literal["release", "withdraw"]


class Seen(Model):
    """The page has finished showing this version, so bots need not wait any longer."""

    type: Literal["seen"]
    version: Whole


class Reveal(Model):
    """A real table has turned over this many of its bets, and its other screens should follow."""

    type: Literal["reveal"]
    bets: Count


class Ping(Model):
    type: Literal["ping"]


Incoming = Annotated[
    Hello | Begin | Steer | End | Seen | Reveal | Ping, Field(discriminator="type")
]


class Update(Shown):
    """Play the clip, then show the view."""

    type: Literal["view"] = "view"
    clip: tuple[Frame, ...] = ()
    view: RoomView


class Feel(Shown):
    """What the fingers feel, from the true force on the held disc."""

    discs: tuple[int, ...]
    cushion: float
    """The magnets' moment about its low edge, over gravity's. At 1 it would float."""
    force: float
    """The magnets' force on it, over its weight."""
    height: float
    """Of its lowest point."""
    gauge: GaugeReading | None
    """Null in a game played by feel, and unless the disc is held to lean on a piece."""


class Live(Shown):
    """One frame of fingers that are moving now."""

    type: Literal["live"] = "live"
    seat: int
    frame: Frame
    feel: Feel
    aim_number: int


class SeatRequestView(Shown):
    """Someone says that they have lost this seat's token."""

    seat: int
    number: int
    waiting_for: tuple[int | None, ...]
    """The seats that have yet to agree. Null is a host who holds no seat."""


class Presence(Shown):
    """Who is there. It also answers a ping."""

    type: Literal["presence"] = "presence"
    seats: tuple[int, ...]
    """Those with a socket open."""
    spectators: int
    absent: tuple[int, ...]
    """The people who have had no socket and made no request for 30 s."""
    host_absent: bool
    """Whether any player may send `claim_host`."""
    seat_requests: tuple[SeatRequestView, ...]
    revealed: int
    """How many bets a finished game's players have turned over with `reveal`. It is not saved."""


class Complaint(Shown):
    type: Literal["error"] = "error"
    error: Problem


Outgoing = Annotated[Update | Live | Presence | Complaint, Field(discriminator="type")]


def complaint(error: Failure) -> str:
    return Complaint(error=Problem(code=error.code, message=str(error))).model_dump_json()
