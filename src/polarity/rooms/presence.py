"""Who is at a table, and who is missed."""

from polarity.game.model.log import GameState
from polarity.rooms.audience import Audience
from polarity.rooms.messages import Presence, SeatRequestView
from polarity.rooms.permissions import seats_of
from polarity.rooms.seat_requests import SeatRequests


def presence_in(
    game: GameState, audience: Audience, requests: SeatRequests, revealed: int
) -> Presence:
    callers = [watcher.caller for watcher in audience.watchers]
    seats = {seat for caller in callers for seat in seats_of(game, caller) if seat is not None}
    return Presence(
        seats=tuple(sorted(seats)),
        spectators=sum(not caller.members for caller in callers),
        absent=tuple(
            seat
            for seat, player in enumerate(game.players)
            if not player.bot and audience.is_absent(player.member)
        ),
        host_absent=audience.is_absent(game.host),
        seat_requests=tuple(
            SeatRequestView(
                seat=seat,
                number=request.number,
                waiting_for=tuple(map(game.seat_of, requests.still_to_agree(game, request))),
            )
            for seat, request in requests.by_seat(game).items()
        ),
        revealed=revealed,
    )
