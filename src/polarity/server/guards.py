"""Checks on every request, before any route sees it."""

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from polarity.server.errors import refusal_response
from polarity.server.limits import LARGEST_BODY
from polarity.server.refusals import Refusal


class BodyLimit:
    """Reads the body first, and refuses a large one as soon as that shows."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        declared = Headers(scope=scope).get("content-length", "0")
        too_large = declared.isdecimal() and int(declared[:20]) > LARGEST_BODY
        body, more = bytearray(), True
        while more and not too_large:
            message = await receive()
            if message["type"] == "http.disconnect":
                return
            body += message.get("body", b"")
            more, too_large = message.get("more_body", False), len(body) > LARGEST_BODY
        if too_large:
            refusal = Refusal("too_large", "a request's body is limited to 1 MB")
            await refusal_response(refusal)(scope, receive, send)
            return
        unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, replay, send)
