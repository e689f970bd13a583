"""Taking a seat, and getting one back after losing its token."""

from typing import Annotated

from pydantic import Strict

from polarity.bots.roster import require_bot
from polarity.game.model.actions import HandBack, Join
from polarity.game.model.log import GameState
from polarity.game.model.values import Model, Shown, Whole
from polarity.rooms.errors import ForbiddenError, TooManyError
from polarity.rooms.limits import ABSENT_SECONDS, MOST_TOKENS_A_SEAT, SHORTEST_SEAT_ID
from polarity.rooms.messages import NewSeat, Presence, SeatTaken
from polarity.rooms.moves import move_of
from polarity.rooms.permissions import require_host, require_token
from polarity.rooms.room import Room, Visit
from polarity.rooms.tokens import Caller, hash_of, new_token
from polarity.rules.errors import BadValueError, RuleError


class SeatAskedFor(Shown):
    token: str
    """It holds the seat once the table has agreed, and nothing before."""
    number: int


class SeatAnswer(Model):
    number: Whole
    """Of the request, so that an answer never goes to a later one."""
    agree: Annotated[bool, Strict()]


async def join(visit: Visit, request: NewSeat) -> SeatTaken:
    room, caller = visit
    action = Join(id=key_of(request), name=request.name, bot=request.bot, tremor=request.tremor)
    async with room.changing():
        game = room.game
        check_bot(game, caller, action.bot)
        token = None if action.bot else new_token()
        seat = _seat_already_taken_by(game, action)
        if seat is None:
            seat, members = len(game.players), {hash_of(token): game.version} if token else {}
            await room.commit(move_of(game, None, action), members)
        elif token:
            await give_another_token(room, game.member_in(seat), token)
        if token:
            room.hear(room.identify([token]))
        return SeatTaken(seat=seat, token=token)


def presence(visit: Visit) -> Presence:
    return visit.room.presence()


def ask_for(visit: Visit, seat: int) -> SeatAskedFor:
    room, game, token = visit.room, visit.room.game, new_token()
    if seat not in range(len(game.players)) or game.players[seat].bot:
        raise BadValueError("no_such_seat", f"no person sits in seat {seat}")
    if game.phase == "over":
        raise RuleError("wrong_phase", "the game is over")
    if not room.audience.is_absent(game.member_in(seat)):
        raise RuleError(
            "seat_in_use", f"that seat's token has been used within the last {ABSENT_SECONDS} s"
        )
    request = room.seat_requests.add(game.member_in(seat), hash_of(token))
    room.announce_presence()
    return SeatAskedFor(token=token, number=request.number)


async def answer(visit: Visit, seat: int, given: SeatAnswer) -> Presence:
    """One no ends the request. The last yes hands the seat back, and revokes its old tokens."""
    room, caller = visit
    require_token(caller, "seat")
    async with room.changing():
        game, requests, member = room.game, room.seat_requests, caller.members[0]
        if member not in game.people:
            raise ForbiddenError("seat_only", "this token holds no seat, so it has no say")
        request = requests.by_seat(game).get(seat)
        if request is None or request.number != given.number:
            raise RuleError("no_such_request", "that request for a seat is no longer open")
        agreeing = room.audience.sharing_a_socket(member)
        if not given.agree:
            requests.remove(request)
        elif requests.still_to_agree(game, request) <= agreeing:
            move = move_of(game, None, HandBack(seat=seat))
            await room.commit(move, {request.token_hash: request.member}, revoking=request.member)
            requests.remove(request)
            room.audience.send_away(request.member)  # An old token may have come in meanwhile.
        else:
            request.agreed.update(agreeing)
        room.announce_presence()
        return room.presence()


def check_bot(game: GameState, caller: Caller, bot: str | None) -> None:
    if bot is not None:
        require_host(game, caller, "seat a bot")
        require_bot(bot)


def key_of(request: NewSeat) -> str | None:
    """A repeat is given a token, so the id is a secret, and the log keeps only its hash."""
    if request.id is None:
        return None
    if request.bot is None and len(str(request.id)) < SHORTEST_SEAT_ID:
        raise BadValueError(
            "bad_request",
            f"id: whoever guesses it gets the seat, so give {SHORTEST_SEAT_ID} random characters "
            "or more",
        )
    return hash_of(repr((request.id, request.name, request.bot)))


def _seat_already_taken_by(game: GameState, action: Join) -> int | None:
    """A request whose answer was lost is sent again before its seat can have bet."""
    if action.id is None or game.phase in ("playing", "over"):
        return None
    for seat, player in enumerate(game.players):
        if player.join_id == action.id and not player.recovered:
            return seat if player.bot or not game.state.bets[seat] else None
    return None


async def give_another_token(room: Room, member: int, token: str) -> None:
    """The first still works: it may be the one that arrives."""
    if list(room.members.values()).count(member) >= MOST_TOKENS_A_SEAT:
        raise TooManyError("too_many_repeats", "that seat has been asked for too many times")
    await room.add_tokens({hash_of(token): member})
