"""Playing one seat of a room with a bot that runs on this computer."""

from contextlib import closing, nullcontext, suppress
from dataclasses import dataclass, replace
from functools import cache
from random import Random

import httpx

from polarity.bots.asking import Move, Watch, load_watched, move_from, refused
from polarity.bots.blame import Place, place_of_act
from polarity.bots.loading import is_own
from polarity.cli.room_client import Link, NoAnswerError, RoomClient
from polarity.cli.room_socket import RoomSocket
from polarity.cli.waiting import note
from polarity.game.model.chance import derive
from polarity.game.view import View
from polarity.lab.worker import Worker
from polarity.rooms.messages import RoomView
from polarity.rules.errors import RuleError


def room_to_play_in(http: httpx.Client, link: Link) -> RoomClient:
    """A link with tokens is narrowed to its one seat, and followed to the latest rematch."""
    room = RoomClient(http, link)
    if room.view().mode != "digital":
        raise RuleError("wrong_mode", "this room is for a real set, on which a bot cannot play")
    if link.tokens:
        each = (replace(link, tokens=(token,)) for token in link.tokens)
        seated = [one for one in each if RoomClient(http, one).view().you.seats[0] is not None]
        if len(seated) != 1:
            raise RuleError("bad_link", f"this link holds {len(seated)} seats, and a bot takes 1")
        room.link = seated[0]
        while rematch := room.view().rematch:
            room.link = replace(room.link, code=rematch)
    return room


@dataclass(frozen=True)
class SeatedBot:
    room: RoomClient
    name: str
    seed: int
    worker: Worker

    def play(self) -> RoomView:
        """Until the game is over."""
        status = ""
        with closing(RoomSocket(self.room.link)) as socket:
            socket.wait_for_news()
            while (view := self.room.view()).phase != "over":
                if status != (status := _status(view)):
                    note(status)
                self._let_people_decide(view)
                if _is_due(view):
                    self._move(view)
                else:
                    socket.wait_for_news()
        return view

    def _move(self, view: RoomView) -> None:
        """A move is dropped if the table has changed meanwhile, as when the clock runs out."""
        seat = seat_in(view)
        plain = View(**{field: getattr(view, field) for field in View.model_fields})
        seed = derive(self.seed, "room", view.version)
        move, place = self.worker.call(_choose, self.name, plain, seat, seed)
        if _position(self.room.view()) != _position(view):
            return
        try:
            self.room.act(move)
        except NoAnswerError:
            raise
        except RuleError as error:
            if _position(self.room.view()) == _position(view):
                raise refused(_who(self.name, seat), move, error, place) from None

    def _let_people_decide(self, view: RoomView) -> None:
        """All who are present must agree to hand a lost seat back. The bot never does so alone."""
        me, presence = seat_in(view), self.room.presence()
        people = {seat for seat, player in enumerate(view.players) if not player.bot}
        has_host = view.host_seat is None and not presence.host_absent
        if has_host or people - {me, *presence.absent}:
            for request in presence.seat_requests:
                if me in request.waiting_for:
                    with suppress(RuleError):  # Someone has just said no.
                        self.room.agree_to(request.seat, request.number)


def seat_in(view: RoomView) -> int:
    """It can change until play begins, as the host may reorder the seats."""
    if (seat := view.you.seats[0]) is None:
        raise RuleError("unseated", "the host has freed the bot's seat")
    return seat


def _is_due(view: RoomView) -> bool:
    me = view.players[seat_in(view)]
    if me.stand_in or (view.phase == "betting" and me.has_bet):
        return False
    return bool(set(me.may) - {"move_base", "resign"})


def _position(view: RoomView) -> object:
    """What a move was chosen for. Another player's bet or approval is no part of it."""
    return seat_in(view), _is_due(view), view.phase, view.rules, view.turn, view.board


def _status(view: RoomView) -> str:
    if view.players[seat_in(view)].stand_in:
        return "The host has given this seat to a stand-in"
    if view.turn:
        return f"Turn {view.turn.number}"
    waits = {"lobby": "the seats to fill", "betting": "the bets"}
    return f"Waiting for {waits.get(view.phase, 'the bases to be approved')}"


def _who(name: str, seat: int) -> str:
    return f"the bot {name} in seat {seat}"


_loaded = cache(load_watched)  # In the worker, so that one instance plays the whole game.


def load(name: str, watch: Watch) -> None:
    """A worker's job."""
    _loaded(name, watch)


def _choose(name: str, view: View, seat: int, seed: int, watch: Watch) -> tuple[Move, Place | None]:
    bot, who = _loaded(name, watch), _who(name, seat)
    with watch(who) if is_own(name) else nullcontext():
        return move_from(who, bot, lambda: bot.act(view, seat, Random(seed))), place_of_act(bot)
