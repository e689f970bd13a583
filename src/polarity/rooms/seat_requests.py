"""Requests for a seat whose token was lost. They live in memory until the table answers."""

import secrets
from dataclasses import dataclass, field

from polarity.game.model.log import GameState
from polarity.rooms.audience import Audience
from polarity.rooms.clock import Clock
from polarity.rooms.limits import SEAT_REQUEST_SECONDS


@dataclass(frozen=True)
class SeatRequest:
    member: int
    token_hash: str
    """Of the token that will hold the seat, if the table agrees."""
    number: int
    """Shown on every screen, so that the table can tell whose phone is asking."""
    asked_at: float
    agreed: set[int] = field(default_factory=set)


class SeatRequests:
    def __init__(self, audience: Audience, clock: Clock) -> None:
        self._audience, self._clock = audience, clock
        self._by_member: dict[int, SeatRequest] = {}

    def add(self, member: int, token_hash: str) -> SeatRequest:
        """It replaces any other for that seat, under another number, and nobody has agreed."""
        earlier = self._by_member.get(member)
        number = secrets.choice([n for n in range(10, 100) if not earlier or n != earlier.number])
        self._by_member[member] = SeatRequest(member, token_hash, number, self._clock.now())
        return self._by_member[member]

    def remove(self, request: SeatRequest) -> None:
        self._by_member.pop(request.member, None)

    def by_seat(self, game: GameState) -> dict[int, SeatRequest]:
        """Those still open. One lapses with time, or as soon as the seat's own token is heard."""
        self._by_member = {
            member: request
            for member, request in self._by_member.items()
            if self._clock.now() - request.asked_at
            < min(SEAT_REQUEST_SECONDS, self._audience.silence_of(member))
        }
        seats = ((game.seat_of(member), request) for member, request in self._by_member.items())
        return {seat: request for seat, request in seats if seat is not None}

    def still_to_agree(self, game: GameState, request: SeatRequest) -> set[int]:
        """Everyone present must, so that no player can take a rival's seat alone."""
        return self._audience.present_among(game.people) - request.agreed
