"""A game goes on only while someone attends it, and can always be come back to."""

import pytest
from support.rooms_alone import ManualClock, Table, hosting, in_a_loop

from polarity.rooms import limits
from polarity.rooms.errors import TooManyError
from polarity.rooms.registry import SWEEP_EVERY
from polarity.rooms.store import MemoryStore

UNTIL_PAUSED = int(limits.PAUSE_SECONDS + SWEEP_EVERY)
PEOPLE = (None, None, None)


@in_a_loop
async def test_an_unattended_game_leaves_memory_and_goes_on_with_a_whole_turn():
    clock = ManualClock()
    async with hosting(clock=clock) as rooms:
        table = await (await Table.seated(rooms, *PEOPLE, clock=60)).start()
        before = await table.view()
        await clock.advance(UNTIL_PAUSED)
        assert len(rooms.open) == 0
        await clock.advance(200)
        back = await table.view()
        assert (back.version, back.seconds_left) == (before.version, 60)


@pytest.mark.parametrize("by", ["polling", "socket"])
@in_a_loop
async def test_the_clock_runs_while_anyone_attends(by):
    clock = ManualClock()
    async with hosting(clock=clock) as rooms:
        table = await (await Table.seated(rooms, *PEOPLE, clock=60)).start()
        if by == "socket":
            async with table.socket():
                await clock.advance(80)
        else:
            for _ in range(4):
                await table.view()
                await clock.advance(20)
        view = await table.view()
        assert (view.turn.number, view.seconds_left) == (2, 40)


@in_a_loop
async def test_a_restart_wakes_nothing_and_polling_sees_the_bots_finish():
    clock, store = ManualClock(), MemoryStore()
    async with hosting(store=store) as rooms:
        table = await Table.seated(rooms, "novice", "novice", "novice", rules={"discs": 12})
    saved = await store.load(table.code)
    async with hosting(store=store, clock=clock) as table.rooms:
        await clock.advance(UNTIL_PAUSED)
        assert (len(table.rooms.open), await store.load(table.code)) == (0, saved)
        await table.wait_for(lambda view: view.phase == "over")


@in_a_loop
async def test_new_lobbies_cannot_shut_a_game_out(monkeypatch):
    monkeypatch.setattr(limits, "MOST_OPEN_ROOMS", 2)
    async with hosting() as rooms:
        table = await (await Table.seated(rooms, *PEOPLE)).start()
        rooms.open.sweep(0)
        for _ in range(2):
            await Table.seated(rooms, *PEOPLE)
        with pytest.raises(TooManyError):
            await Table.seated(rooms, *PEOPLE)
        assert (await table.view(table.tokens[1])).you.seats == (1,)


@in_a_loop
async def test_each_member_is_silent_since_their_last_request_or_socket():
    clock = ManualClock()
    async with hosting(clock=clock) as rooms:
        table = await Table.seated(rooms, *PEOPLE)
        room = (await table.visit()).room

        def silences():
            return [room.audience.silence_of(player.member) for player in room.game.players]

        async with table.socket(table.tokens[0]):
            await clock.advance(10)
            await table.view(table.tokens[1])
            await clock.advance(5)
            assert silences() == [0, 5, 15]
        await clock.advance(2)
        assert silences() == [2, 7, 17]
