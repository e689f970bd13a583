"""Rooms with no server: a socket made of two queues, and a clock that a test moves."""

import asyncio
import functools
import json
from contextlib import asynccontextmanager

from pydantic import TypeAdapter
from support.games import NAMES

from polarity.rooms.messages import NewRoom, NewSeat, SentAction
from polarity.rooms.operations import games, seats
from polarity.rooms.operations.conversation import DisconnectedError, converse
from polarity.rooms.registry import Rooms
from polarity.rooms.services import Services

ACTION = TypeAdapter(SentAction)
PATIENCE = 300  # s, for kernels that are not compiled yet


def in_a_loop(test):
    @functools.wraps(test)
    def run(*arguments, **fixtures):
        return asyncio.run(asyncio.wait_for(test(*arguments, **fixtures), PATIENCE))

    return run


@asynccontextmanager
async def hosting(**services):
    rooms = Rooms(Services(**services), seed=1)
    try:
        yield rooms
    finally:
        await rooms.close()


async def let_tasks_run():
    for _ in range(50):
        await asyncio.sleep(0)


async def read(download):
    return b"".join([chunk async for chunk in download.chunks])


class ManualClock:
    def __init__(self):
        self._now, self._moved = 0.0, asyncio.Event()

    def now(self):
        return self._now

    async def sleep(self, seconds):
        until = self._now + seconds
        while self._now < until:
            await self._moved.wait()

    async def advance(self, seconds):
        """A second at a time, so that timers ring in order."""
        for _ in range(seconds):
            await let_tasks_run()
            self._now += 1
            self._moved.set()
            self._moved.clear()
        await let_tasks_run()


class QueueSocket:
    def __init__(self):
        self.said, self.heard, self.goodbye = asyncio.Queue(), asyncio.Queue(), None

    def say(self, **message):
        self.said.put_nowait(json.dumps(message).encode())

    async def until(self, condition):
        while not condition(message := await self.heard.get()):
            pass
        return message

    async def next_of(self, kind):
        return await self.until(lambda message: message["type"] == kind)

    async def receive(self):
        if (message := await self.said.get()) is None:
            raise DisconnectedError
        return message

    async def send(self, message):
        self.heard.put_nowait(json.loads(message))

    async def close(self, goodbye):
        self.goodbye = goodbye
        self.said.put_nowait(None)


class Table:
    @classmethod
    async def seated(cls, rooms, *bots, **options):
        """A seat for each of `bots`: its level, or None for a person."""
        table = cls()
        created = await games.create(rooms, NewRoom(players=len(bots), **options))
        table.rooms, table.code, table.host, table.tokens = rooms, created.code, created.token, []
        for name, bot in zip(NAMES, bots, strict=False):
            seat = NewSeat(name=name, bot=bot, tremor=0)
            table.tokens.append((await seats.join(await table.visit(table.host), seat)).token)
        return table

    async def visit(self, *tokens):
        return await self.rooms.enter(self.code, tokens)

    async def view(self, *tokens):
        return games.view(await self.visit(*tokens))

    async def act(self, seat, type, /, **fields):
        visit = await self.visit(self.host if seat is None else self.tokens[seat])
        return await games.act(visit, ACTION.validate_python({"type": type, **fields}))

    async def wait_for(self, condition):
        while not condition(view := await self.view()):
            await asyncio.sleep(0)
        return view

    async def bet(self):
        for seat, token in enumerate(self.tokens):
            if token:
                await self.act(seat, "bet", colour="white", number=4 + seat % 3)
        return self

    async def start(self):
        await self.bet()
        await self.wait_for(lambda view: view.phase == "bases")
        await self.act(None, "start")
        return self

    @asynccontextmanager
    async def socket(self, *tokens):
        socket = QueueSocket()
        talk = asyncio.create_task(converse(self.rooms, self.code, socket))
        socket.say(type="hello", tokens=tokens)
        try:
            yield socket
        finally:
            socket.said.put_nowait(None)
            await talk
