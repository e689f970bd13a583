"""The stores in memory, in SQL and in a browser keep the same promises."""

from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from support.browser_host import Database
from support.games import seated, with_bets
from support.rooms_alone import in_a_loop

from polarity.browser.store import BrowserStore
from polarity.game.model.log import Entry
from polarity.rooms.store import MemoryStore
from polarity.rules.errors import RuleError
from polarity.server.store.database import open_database
from polarity.server.store.store import SqlStore


@pytest.fixture(params=["memory", "browser", "sqlite", "postgresql"])
def store(request):
    if request.param in ("memory", "browser"):
        yield MemoryStore() if request.param == "memory" else BrowserStore(Database())
        return
    is_sqlite = request.param == "sqlite"
    url = "sqlite://" if is_sqlite else request.getfixturevalue("postgres").new_database()
    with open_database(url) as database, closing(SqlStore(database)) as store:
        yield store


@in_a_loop
async def test_a_room_is_saved_once_and_a_new_token_replaces_the_old(store):
    before, game = datetime.now(UTC), seated()
    created = await store.create("A", game, {"host": -1, "lost": 0})
    later = with_bets(replace(game, log=()))
    await store.append("A", later, {"found": 0}, revoking=0)
    with pytest.raises(RuleError, match="moved on"):
        await store.append("A", later, {"late": 0}, revoking=0)
    saved = await store.load("A")
    assert (saved.length, saved.members) == (later.version, {"host": -1, "found": 0})
    assert before <= saved.created == created <= datetime.now(UTC)
    part = [Entry.model_validate_json(text) for text in await store.entries("A", 2, 5)]
    assert part == [game.log[2], *later.log[:2]]


@in_a_loop
async def test_a_room_has_one_rematch_until_that_is_deleted(store):
    await store.create("A", seated(), {})
    await store.create("B", seated(), {}, "A")
    with pytest.raises(RuleError, match="moved on"):
        await store.create("C", seated(), {}, "A")
    assert ((await store.load("A")).rematch, await store.load("C")) == ("B", None)
    await store.delete("B")
    assert ((await store.load("A")).rematch, await store.load("B")) == (None, None)
    assert not await store.entries("B", 0, 9)
