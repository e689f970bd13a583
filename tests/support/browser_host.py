"""The browser's host in the test's own process, with a dictionary where it has IndexedDB."""

import asyncio
import json
from collections import defaultdict
from contextlib import contextmanager

import httpx
from support.project import ROOT

from polarity.browser.host import Host
from polarity.browser.second_worker import work

# Saved from the site in Chromium, and unpacked. It is never regenerated or edited.
SAMPLE = ROOT / "tests/browser_host/backup-version-1.jsonl"


class Uint8Array(bytes):
    def to_bytes(self):
        return bytes(self)


class Database:
    """With a `trouble`, every call fails as `database.ts` would."""

    def __init__(self, rooms=(), logs=()):
        self.stored, self.logs, self.trouble = dict(rooms), dict(logs), None

    async def room(self, code):
        await self._call()
        return self.stored.get(code)

    async def rooms(self):
        await self._call()
        return json.dumps(self.stored)

    async def entries(self, code, start, stop):
        await self._call()
        return json.dumps(self.logs.get(code, [])[start:stop])

    async def write(self, text):
        await self._call()
        changes = json.loads(text)
        if any(self.stored.get(each["code"]) != each["before"] for each in changes):
            return False
        for change in changes:
            code, added = change["code"], change["entries"]
            self.stored[code], log = change["after"], self.logs.setdefault(code, [])
            assert list(map(int, added)) == list(range(len(log), len(log) + len(added)))
            log += added.values()
            if change["after"] is None:
                del self.stored[code], self.logs[code]
        return True

    async def _call(self):
        await asyncio.sleep(0)
        if self.trouble:
            raise NameError("as the browser words it", name=self.trouble)


class SecondWorker:
    def __init__(self):
        self.jobs, self.is_dead = 0, False
        self.may_start, self.may_answer = asyncio.Event(), asyncio.Event()
        self.may_start.set()
        self.may_answer.set()

    async def start(self):
        await self.may_start.wait()
        return True

    async def run(self, job):
        self.jobs += 1
        await self.may_answer.wait()
        return None if self.is_dead else Uint8Array(work(Uint8Array(job)))


class Page:
    def __init__(self):
        self.heard, self.goodbyes = defaultdict(list), {}
        self.has_physics = asyncio.Event()
        self.has_physics.set()

    def tell(self, line, message):
        self.heard[line].append(json.loads(message))

    def closed(self, line, goodbye):
        self.goodbyes[line] = goodbye

    async def physics(self):
        await self.has_physics.wait()


class Tab(httpx.Client):
    """An HTTP client of a host, whose event loop runs only during a call."""

    def __init__(self, runner, database, seed):
        super().__init__(base_url="http://localhost", transport=httpx.MockTransport(self.answer))
        self.run, self.database = runner.run, database
        self.page, self.second = Page(), SecondWorker()
        self.host = self.run(self._start(seed))

    def watch(self, code, *tokens):
        """Opens a line named by the room's code."""

        async def open_line():
            self.host.open_line(code, code)
            self.host.say(code, json.dumps({"type": "hello", "tokens": tokens}))

        self.run(open_line())

    def hears(self, code, condition):
        """The next message that meets the condition. Those before it are dropped."""

        async def listen():
            heard = self.page.heard[code]
            while not (heard and condition(message := heard.pop(0))):
                await asyncio.sleep(0)
            return message

        return self.run(asyncio.wait_for(listen(), 120))

    def idle(self, seconds=0.02):
        self.run(asyncio.sleep(seconds))

    async def _start(self, seed):
        return Host(self.page, self.database, self.second, seed)

    def answer(self, request):
        token = request.headers.get("Authorization", "").removeprefix("Bearer ") or None
        target, body = request.url.raw_path.decode(), Uint8Array(request.read())
        answer = self.run(self.host.answer(request.method, target, token, body))
        headers = {"Content-Type": answer.media_type}
        if answer.file_name:
            headers["Content-Disposition"] = f'attachment; filename="{answer.file_name}"'
        return httpx.Response(answer.status, content=answer.body, headers=headers)


@contextmanager
def tab(database=None, seed=1):
    with asyncio.Runner() as runner:
        opened = Tab(runner, database or Database(), seed)
        yield opened
        runner.run(opened.host.close())
