"""What routes need to know of a request, and how they answer."""

from typing import Annotated, Any

from fastapi import Depends, Request, Response
from fastapi.responses import StreamingResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from polarity.rooms.answers import Download, JsonOf
from polarity.rooms.messages import Refused
from polarity.rooms.registry import Rooms
from polarity.rooms.room import Visit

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


async def read_body(request: Request) -> bytes:
    return await request.body()


AllRooms = Annotated[Rooms, Depends(_rooms)]
Address = Annotated[str, Depends(_address)]
File = Annotated[bytes, Depends(read_body)]
_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _visit(code: str, rooms: AllRooms, address: Address, bearer: _Bearer) -> Visit:
    return await rooms.enter(code, [bearer.credentials] if bearer else [], address)


TheVisit = Annotated[Visit, Depends(_visit)]


def json_response(answer: JsonOf[Any]) -> Response:
    return Response(answer.text, media_type="application/json")


def download_response(download: Download) -> Response:
    name = download.file_name
    headers = {"Content-Disposition": f'attachment; filename="{name}"'} if name else None
    return StreamingResponse(download.chunks, headers=headers, media_type=download.media_type)
