"""What `web/src/engine/worker.ts` calls: requests, lines to rooms, and news from other tabs."""

import asyncio
import inspect
import json
import logging
from collections.abc import Awaitable
from contextlib import suppress
from typing import Any, NamedTuple, Protocol

from pydantic_core import to_json

from polarity.browser import backup
from polarity.browser.lines import Line, Listener
from polarity.browser.requests import Arguments, Request
from polarity.browser.second_worker import Bytes, SecondWorker, TwoWorkers
from polarity.browser.store import BrowserStore, Database
from polarity.rooms.answers import Download, JsonOf
from polarity.rooms.audience import Goodbye
from polarity.rooms.errors import FAILURES
from polarity.rooms.limits import LARGEST_BODY
from polarity.rooms.operations.conversation import converse
from polarity.rooms.registry import Rooms
from polarity.rooms.room import Visit
from polarity.rooms.services import Services
from polarity.rooms.tokens import clean_code
from polarity.routes.catalogue import ROUTES
from polarity.routes.declaring import Address, File, PublicAddress, Route
from polarity.routes.refusals import refusal_body, status_of, too_large

MASTERS_REHEARSALS = 20  # a move, so that it takes a browser a few seconds

logger = logging.getLogger(__name__)


class Page(Listener, Protocol):
    def physics(self) -> Awaitable[None]:
        """Returns once NumPy and the kernels can be imported."""


class Answer(NamedTuple):
    status: int
    body: bytes = b""
    media_type: str = "application/json"
    file_name: str | None = None


class Host:
    """Make it within a running event loop, and `close` it there."""

    def __init__(
        self, page: Page, database: Database, second: SecondWorker, seed: int | None = None
    ) -> None:
        self._page, self._store = page, BrowserStore(database)
        services = Services(self._store, TwoWorkers(second), most_rehearsals=MASTERS_REHEARSALS)
        self._rooms = Rooms(services, seed=seed)
        self._has_physics = False
        self._lines: dict[str, Line] = {}
        self._talks: set[asyncio.Task[None]] = set()

    async def answer(self, method: str, target: str, token: str | None, body: Bytes) -> Answer:
        request = Request(method, target, token, body.to_bytes())
        there = [r for r in (*ROUTES, *backup.router.routes) if request.parts_for(r) is not None]
        route = next((each for each in there if each.method == method), None)
        if route is None:
            if there:
                return _refusal(405, "method_not_allowed", "Method Not Allowed")
            return _refusal(404, "not_found", "Not Found")
        try:
            return await _written(route.status, await self._serve(route, request))
        except FAILURES as error:
            return _refusal(status_of(error), error.code, str(error))
        except Exception:
            logger.exception("A request failed")
            return _refusal(500, "server_error", "Internal Server Error")

    def open_line(self, name: str, code: str) -> None:
        self._lines[name] = line = Line(name, clean_code(code), self._page)
        talk = asyncio.create_task(self._converse(name, code, line))
        self._talks.add(talk)
        talk.add_done_callback(self._talks.discard)

    def say(self, name: str, message: str) -> None:
        if line := self._lines.get(name):
            line.say(message)

    def hang_up(self, name: str) -> None:
        if line := self._lines.get(name):
            line.hang_up()

    async def changed_elsewhere(self, code: str) -> None:
        """Another tab has written to this room. Its bots are that tab's, unless this one looks."""
        is_shown = any(line.code == code for line in self._lines.values())
        with suppress(*FAILURES):  # The next change will find the same trouble, and say so.
            await self._rooms.open.catch_up(code, keep=is_shown)

    async def close(self) -> None:
        await self._rooms.close()

    async def _serve(self, route: Route, request: Request) -> Any:
        if len(request.body) > LARGEST_BODY and route in ROUTES:
            raise too_large()
        arguments, takes = Arguments(route, request), inspect.get_annotations(route.handler)
        ours = {Rooms: self._rooms, Address: "", PublicAddress: "", File: request.body}
        if Visit in takes.values():
            assert arguments.code is not None
            await self._prepare_for(arguments.code)
            tokens = [request.token] if request.token else []
            ours[Visit] = await self._rooms.enter(arguments.code, tokens)
        given = arguments.checked()
        if _must_wait_for_physics(route, given, is_in_a_room=Visit in ours):
            await self._wait_for_physics()
        given |= {name: ours[kind] for name, kind in takes.items() if kind in ours}
        return await route.handler(**given)

    async def _converse(self, name: str, code: str, line: Line) -> None:
        try:
            await self._prepare_for(code)
            await converse(self._rooms, code, line)
        except Exception:
            logger.exception("A room's line failed")
            await line.close(Goodbye.TRY_AGAIN)
        finally:
            del self._lines[name]

    async def _prepare_for(self, typed: str) -> None:
        """A room that is in memory has had its wait, if it needed one."""
        code = clean_code(typed)
        if code and not self._has_physics and code not in self._rooms.open:
            with suppress(*FAILURES, json.JSONDecodeError):  # Entering the room will say why.
                saved = await self._store.load(code)
                if saved and json.loads(saved.setup).get("mode") != "companion":
                    await self._wait_for_physics()

    async def _wait_for_physics(self) -> None:
        if not self._has_physics:
            await self._page.physics()
            self._has_physics = True


def _must_wait_for_physics(route: Route, given: dict[str, Any], *, is_in_a_room: bool) -> bool:
    if route.needs_physics != "unless_companion":
        return route.needs_physics == "always"
    if is_in_a_room:
        return False  # `_prepare_for` has waited already, if the room is not a companion's.
    return all(getattr(each, "mode", None) != "companion" for each in given.values())


async def _written(status: int, answer: Any) -> Answer:
    if isinstance(answer, Download):
        body = b"".join([chunk async for chunk in answer.chunks])
        return Answer(status, body, answer.media_type, answer.file_name)
    if isinstance(answer, JsonOf):
        return Answer(status, answer.text.encode())
    return Answer(status) if answer is None else Answer(status, to_json(answer))


def _refusal(status: int, code: str, message: str) -> Answer:
    return Answer(status, refusal_body(code, message).encode())
