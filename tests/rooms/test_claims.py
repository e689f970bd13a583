"""A table goes on without its host, and a claim is no way to cheat."""

from contextlib import asynccontextmanager

import pytest
from support.rooms_alone import ManualClock, Table, hosting, in_a_loop

from polarity.game import door
from polarity.rooms.operations import games, seats
from polarity.rules.errors import RuleError

COUNT = {"white": 11, "black": 9, "hands": [0, 5, 3]}


async def refusal(awaitable):
    with pytest.raises(RuleError) as refused:
        await awaitable
    return refused.value.code


@asynccontextmanager
async def claimed_by_seat_1(**options):
    """The host, who sat in seat 0, has gone. Seat 2 has been silent as long."""
    clock = ManualClock()
    async with hosting(clock=clock) as rooms:
        table = await (await Table.seated(rooms, None, None, None, **options)).bet()
        table.clock = clock
        async with table.socket(table.tokens[1]):
            await clock.advance(30)
            await table.act(1, "claim_host")
            table.first_host, table.host = table.host, table.tokens[1]
            yield table


@in_a_loop
async def test_a_claim_waits_for_30_s_with_no_request_and_no_socket():
    clock = ManualClock()
    async with hosting(clock=clock) as rooms:
        table = await Table.seated(rooms, None, None, None)
        async with table.socket(table.host):
            await clock.advance(40)
            assert await refusal(table.act(1, "claim_host")) == "host_present"
        await clock.advance(20)
        await table.view(table.host)
        await clock.advance(29)
        assert not seats.presence(await table.visit()).host_absent
        assert await refusal(table.act(1, "claim_host")) == "host_present"
        await clock.advance(1)
        assert seats.presence(await table.visit()).host_absent
        assert (await table.act(1, "claim_host")).you.host
        assert await refusal(table.act(2, "claim_host")) == "host_present"


@in_a_loop
async def test_everyone_is_told_and_the_host_can_take_over_again_at_once():
    async with claimed_by_seat_1() as table:
        view = await table.view(table.first_host)
        assert [(n.kind, n.seat) for n in view.notices] == [("host_claimed", 1)]
        assert (view.you.host, view.you.former_host) == (False, True)
        table.host = table.first_host
        assert await refusal(table.act(None, "start")) == "host_only"
        view = await table.act(None, "claim_host")
        assert (view.you.host, view.host_claimed) == (True, False)
        assert (await table.act(None, "start")).phase == "playing"


@in_a_loop
async def test_a_claimed_host_replaces_only_the_absent_and_cannot_close_the_game():
    async with claimed_by_seat_1() as table:
        await table.view(table.tokens[2])
        assert await refusal(table.act(None, "stand_in", seat=2)) == "player_present"
        assert await refusal(table.act(None, "unseat", seat=2)) == "player_present"
        assert await refusal(games.close(table.rooms, await table.visit(table.host))) == "host_only"
        assert (await table.act(None, "stand_in", seat=0)).players[0].stand_in == "steady"
        await table.act(None, "hand_over", seat=1)
        assert await refusal(table.act(None, "stand_in", seat=2)) == "player_present"


@in_a_loop
async def test_a_stand_in_that_is_refused_or_repeated_leaves_the_fingers_on_the_mat():
    async with claimed_by_seat_1() as table:
        seat = (await table.act(None, "start")).turn.seat
        if seat == 1:
            seat = (await table.act(1, "pass")).turn.seat
        await table.act(None, "stand_in", seat=seat, id="once")
        version = (await table.act(seat, "take_back")).version
        async with table.socket(table.tokens[seat]) as phone:
            phone.say(type="begin", version=version, x=0, y=240, height=200, tilt=0, heading=0)
            await phone.next_of("live")
            for bot, code in (("steady", "player_present"), ("nobody", "no_such_bot")):
                assert await refusal(table.act(None, "stand_in", seat=seat, bot=bot)) == code
            assert (await table.act(None, "stand_in", seat=seat, id="once")).version == version
            assert (await table.visit()).room.fingers
        await table.clock.advance(1)  # Their next frame, in which they lift away.


@in_a_loop
async def test_a_player_who_uses_up_the_changes_cannot_strand_the_table(monkeypatch):
    monkeypatch.setattr(door, "MOST_NON_MOVES", 0)
    async with claimed_by_seat_1() as table:
        assert await refusal(table.act(None, "rename", seat=0, name="A")) == "too_many_changes"
        assert (await table.act(None, "stand_in", seat=0)).players[0].stand_in
        monkeypatch.setattr(door, "KEPT_FOR_RESCUES", 0)
        assert await refusal(table.act(None, "stand_in", seat=2)) == "too_many_changes"


@in_a_loop
async def test_a_claimed_host_reveals_the_bets_only_with_another_persons_consent():
    async with claimed_by_seat_1(mode="companion") as table, table.socket(table.tokens[2]) as phone:
        await phone.next_of("view")
        await table.act(1, "agree_finish")
        assert await refusal(table.act(None, "finish", **COUNT)) == "consent_needed"
        async with table.socket(*table.tokens[:2]) as shared:
            await shared.next_of("view")
            await table.act(0, "agree_finish")
            assert await refusal(table.act(None, "finish", **COUNT)) == "consent_needed"
            await table.act(2, "agree_finish")
            assert (await table.act(None, "finish", **COUNT)).phase == "over"


@in_a_loop
async def test_a_claimed_host_who_is_alone_needs_nobody():
    async with claimed_by_seat_1(mode="companion") as table:
        assert (await table.act(None, "finish", **COUNT)).phase == "over"
