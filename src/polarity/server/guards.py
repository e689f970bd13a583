"""Checks on every request, before any route sees it."""

import re
from http import HTTPStatus

from fastapi import Request
from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from polarity.rooms.errors import ForbiddenError
from polarity.rooms.limits import LARGEST_BODY
from polarity.routes.refusals import require_few_keys, too_large
from polarity.server.errors import refusal_response
from polarity.server.host_names import HostNames

_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; connect-src 'self' {sockets}; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_PLAIN_HOST = re.compile(r"[A-Za-z0-9._:\[\]-]+")


class OwnPageOnly:
    """Refuses requests made in another site's name, and tells browsers to load nothing else."""

    def __init__(self, app: ASGIApp, host_names: HostNames) -> None:
        self._app, self._host_names = app, host_names

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        if refusal := self._refusal(host, headers.get("origin")):
            if scope["type"] == "websocket":
                await send({"type": "websocket.close"})
            else:
                await refusal_response(refusal)(scope, receive, send)
            return

        sockets = " ".join(self._host_names.socket_origins(host))

        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                added = MutableHeaders(scope=message)
                added["Content-Security-Policy"] = _POLICY.format(sockets=sockets)
                added["X-Content-Type-Options"] = "nosniff"
                added["Referrer-Policy"] = "same-origin"
                if scope["path"].startswith("/api/"):
                    added["Cache-Control"] = "no-store"
            await send(message)

        await self._app(scope, receive, send_with_policy)

    def _refusal(self, host: str, origin: str | None) -> ForbiddenError | None:
        if not (_PLAIN_HOST.fullmatch(host) and self._host_names.knows_host(host)):
            return ForbiddenError(
                "foreign_host", "this server does not answer to that name: see its --public-url"
            )
        if origin is not None and not self._host_names.knows_origin(origin, host):
            return ForbiddenError("foreign_origin", "requests from other sites are refused")
        return None


class BodyLimit:
    """Starlette's limit, whose refusal is plain text, with ours in its place."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = RequestBodyLimitMiddleware(app, LARGEST_BODY)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_refused = False

        async def send_or_refuse(message: Message) -> None:
            nonlocal is_refused
            if message.get("status") == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
                is_refused = True
                await refusal_response(too_large())(scope, receive, send)
            elif not is_refused:
                await send(message)

        await self._app(scope, receive, send_or_refuse)


async def limit_keys(request: Request) -> None:
    """A dependency of every route, so that it comes before the body meets its model."""
    if request.scope["route"].body_field:
        require_few_keys(await request.body())
