"""A seat is taken once however often it is asked for, and can be had back without its token."""

from contextlib import AsyncExitStack, asynccontextmanager

import pytest
from support.rooms_alone import ManualClock, Table, hosting, in_a_loop, let_tasks_run

from polarity.rooms.messages import NewRoom, NewSeat
from polarity.rooms.operations import aids, games, seats
from polarity.rules.errors import RuleError


async def refusal(awaitable):
    with pytest.raises(RuleError) as refused:
        await awaitable
    return refused.value.code


@in_a_loop
async def test_a_request_for_a_seat_can_be_sent_again_until_the_seat_has_bet():
    async with hosting() as rooms:
        table = Table()
        table.rooms, table.code = rooms, (await games.create(rooms, NewRoom(players=3))).code

        async def join(name, id):
            return await seats.join(await table.visit(), NewSeat(name=name, id=id.ljust(16, "-")))

        for guessable in (1, "seat-of-ada"):
            asked = NewSeat(name="Ada", id=guessable)
            assert await refusal(seats.join(await table.visit(), asked)) == "bad_request"
        await join("Ada", "a")
        await join("Bo", "a")
        first, again = await join("Cy", "c"), await join("Cy", "c")
        rooms.open.sweep(0)
        table.tokens = [None, None, (await join("Cy", "c")).token]
        view = await table.view(first.token, again.token, table.tokens[2])
        assert (view.you.seats, view.version) == ((2, 2, 2), 3)
        assert await refusal(join("Cy", "another")) == "room_full"
        await table.act(2, "bet", colour="black", number=6)
        assert await refusal(join("Cy", "c")) == "room_full"


@asynccontextmanager
async def asked_for():
    """The player whose turn it is has lost their token, and asks for the seat."""
    clock = ManualClock()
    async with hosting(clock=clock) as rooms:
        table = await (await Table.seated(rooms, None, None, None)).start()
        table.clock, table.lost = clock, (await table.view()).turn.seat
        table.others = [token for seat, token in enumerate(table.tokens) if seat != table.lost]
        async with table.socket(table.others[0]), table.socket(table.others[1]):
            with pytest.raises(RuleError, match="within the last 30 s"):
                seats.ask_for(await table.visit(), table.lost)
            await clock.advance(30)
            table.request = seats.ask_for(await table.visit(), table.lost)
            yield table


async def answer(table, token, agree=True, number=None):
    given = seats.SeatAnswer(number=number or table.request.number, agree=agree)
    return await seats.answer(await table.visit(token), table.lost, given)


@in_a_loop
async def test_a_seat_is_handed_back_once_everyone_present_agrees_and_without_its_secret():
    async with asked_for() as table:
        new, old = table.request.token, table.tokens[table.lost]
        [request] = (await answer(table, table.others[0])).seat_requests
        assert request.waiting_for == (table.tokens.index(table.others[1]),)
        assert await refusal(table.view(new)) == "bad_token"
        assert (await answer(table, table.others[1])).seat_requests == ()
        for _ in ("in memory", "once loaded again"):
            assert await refusal(table.view(old)) == "bad_token"
            view = await table.view(new)
            assert view.you.seats == (table.lost,)
            assert [(n.kind, n.seat) for n in view.notices] == [("seat_recovered", table.lost)]
            assert [player.bet for player in view.players] == [None] * 3
            assert await refusal(aids.hint(await table.visit(new))) == "seat_recovered"
            table.rooms.open.remove((await table.visit()).room)
        table.tokens[table.lost] = new
        assert (await table.act(table.lost, "pass")).last.verdict == "passed"


@in_a_loop
async def test_a_socket_that_the_old_token_opens_while_the_seat_is_handed_back_is_closed():
    async with asked_for() as table, AsyncExitStack() as sockets:
        store, opened = table.rooms.services.store, []
        append = store.append

        async def append_slowly(*arguments):
            late = table.socket(table.tokens[table.lost])
            opened.append(await sockets.enter_async_context(late))
            await opened[0].next_of("view")
            await append(*arguments)

        store.append = append_slowly
        for token in table.others:
            await answer(table, token)
        await let_tasks_run()
        assert opened[0].goodbye is not None


@pytest.mark.parametrize("ended_by", ["a no", "the owner", "time", "another request"])
@in_a_loop
async def test_a_request_that_has_ended_gives_nothing(ended_by):
    async with asked_for() as table:
        await answer(table, table.others[0])
        if ended_by == "a no":
            await answer(table, table.others[1], agree=False)
        elif ended_by == "the owner":
            await table.view(table.tokens[table.lost])
            await table.clock.advance(31)
        elif ended_by == "time":
            await table.clock.advance(120)
        else:
            later = seats.ask_for(await table.visit(), table.lost)
            await answer(table, table.others[1], number=later.number)
        assert await refusal(answer(table, table.others[1])) == "no_such_request"
        assert await refusal(table.view(table.request.token)) == "bad_token"
        assert (await table.view(table.tokens[table.lost])).players[table.lost].bet


@in_a_loop
async def test_a_backlog_of_aims_costs_nothing_and_a_flood_still_closes_the_socket():
    async with hosting(clock=ManualClock()) as rooms:
        table = await Table.seated(rooms, None, None, None)
        async with table.socket(table.tokens[0]) as socket:
            await socket.next_of("presence")
            for aims, expected in ((3000, "presence"), (5000, "error")):
                for _ in range(aims):
                    socket.say(type="aim", x=0, y=0, height=0, tilt=0, heading=0)
                socket.say(type="ping")
                assert (await socket.heard.get())["type"] == expected
