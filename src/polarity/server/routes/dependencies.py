"""What routes need to know of a request."""

from typing import Annotated, Any

from fastapi import Depends
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from polarity.rooms.messages import Refused
from polarity.rooms.registry import Rooms
from polarity.rooms.room import Room
from polarity.rooms.tokens import Caller

REFUSED: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Refused, "description": "Refused; nothing has changed"},
    503: {"model": Refused, "description": "The database failed"},
}
FILE_BODY: dict[str, Any] = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}
"""Describes a route that takes a file as its body."""


async def _rooms(connection: HTTPConnection) -> Rooms:
    rooms: Rooms = connection.app.state.rooms
    return rooms


async def _address(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


AllRooms = Annotated[Rooms, Depends(_rooms)]
Address = Annotated[str, Depends(_address)]
_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _visit(
    code: str, rooms: AllRooms, address: Address, bearer: _Bearer
) -> tuple[Room, Caller]:
    return await rooms.enter(code, [bearer.credentials] if bearer else [], address)


async def _room(visit: Annotated[tuple[Room, Caller], Depends(_visit)]) -> Room:
    return visit[0]


async def _caller(visit: Annotated[tuple[Room, Caller], Depends(_visit)]) -> Caller:
    return visit[1]


TheRoom = Annotated[Room, Depends(_room)]
TheCaller = Annotated[Caller, Depends(_caller)]
