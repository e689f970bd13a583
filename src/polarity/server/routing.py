"""The routes of `polarity.routes`, served by FastAPI."""

import inspect
from functools import cache, wraps
from typing import Annotated, Any, get_args, get_origin

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import StreamingResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection
from starlette.routing import BaseRoute

from polarity.rooms.answers import Download, JsonOf
from polarity.rooms.messages import Refused
from polarity.rooms.registry import Rooms
from polarity.rooms.room import Visit
from polarity.routes.catalogue import ROUTES
from polarity.routes.declaring import Address, File, Handler, PublicAddress, Route
from polarity.server.guards import limit_keys

_REFUSED: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Refused, "description": "Refused; nothing has changed"},
    503: {"model": Refused, "description": "The database failed"},
}
_FILE_BODY = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}


async def _rooms(connection: HTTPConnection) -> Rooms:
    rooms: Rooms = connection.app.state.rooms
    return rooms


async def _address(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


async def _public_address(connection: HTTPConnection) -> str:
    return connection.app.state.host_names.address or ""


async def _read_body(request: Request) -> bytes:
    return await request.body()


AllRooms = Annotated[Rooms, Depends(_rooms)]
TheAddress = Annotated[str, Depends(_address)]
_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _visit(code: str, rooms: AllRooms, address: TheAddress, bearer: _Bearer) -> Visit:
    return await rooms.enter(code, [bearer.credentials] if bearer else [], address)


_FROM_THE_HOST: dict[Any, Any] = {
    Rooms: AllRooms,
    Address: TheAddress,
    PublicAddress: Annotated[str, Depends(_public_address)],
    File: Annotated[bytes, Depends(_read_body)],
    Visit: Annotated[Visit, Depends(_visit)],
}


@cache
def api_routes() -> tuple[BaseRoute, ...]:
    """They are slow to build and hold no state, so the applications of a process share them."""
    # The limit is met by reading, so a route that takes no body must not act before that.
    router = APIRouter(responses=_REFUSED, dependencies=[Depends(_read_body), Depends(limit_keys)])
    for route in ROUTES:
        router.add_api_route(
            route.path,
            _endpoint(route.handler),
            methods=[route.method],
            status_code=route.status,
            **_described(route),
        )
    return tuple(router.routes)


def _endpoint(handler: Handler) -> Handler:
    """With the signature from which FastAPI learns where each argument comes from."""

    @wraps(handler)
    async def endpoint(**arguments: Any) -> Any:
        return _response(await handler(**arguments))

    parameters = [
        each.replace(annotation=_FROM_THE_HOST.get(each.annotation, each.annotation))
        for each in inspect.signature(handler).parameters.values()
    ]
    vars(endpoint)["__signature__"] = inspect.Signature(parameters)
    return endpoint


def _described(route: Route) -> dict[str, Any]:
    """What OpenAPI says of a route's answer, and of a file that it takes."""
    takes = inspect.get_annotations(route.handler)
    returns = takes.pop("return")
    file = {"openapi_extra": _FILE_BODY} if File in takes.values() else {}
    if isinstance(route.gives, str):
        content: dict[str, Any] = {"content": {route.gives: {}}}
        return {**file, "response_class": Response, "responses": {route.status: content}}
    origin: object = get_origin(returns)
    model = get_args(returns)[0] if origin is JsonOf else returns
    return {**file, "response_model": route.gives or model}


def _response(answer: Any) -> Any:
    if isinstance(answer, JsonOf):
        return Response(answer.text, media_type="application/json")
    if isinstance(answer, Download):
        name = answer.file_name
        headers = {"Content-Disposition": f'attachment; filename="{name}"'} if name else None
        return StreamingResponse(answer.chunks, headers=headers, media_type=answer.media_type)
    return answer
