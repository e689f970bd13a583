"""Several phones through the count, the reveal and the rematch."""

import pytest
from playwright.sync_api import expect
from support.browser_companion import in_play, phone_at, playing_now
from support.companion import HomeServer

NAMES = ["Ada", "Bo", "Cy"]


@pytest.fixture(scope="module")
def real_server():
    """It takes the host for absent after one second."""
    with HomeServer("--seed", 1986, ABSENT_SECONDS=1) as running:
        yield running


def test_other_screens_follow_the_reveal_and_the_rematch(open_phone, server, client):
    table = in_play(client)
    out = playing_now(table)
    table.act(None, "fault", faults=["red"])
    host = phone_at(open_phone, server, table, table.host, table.tokens[0])
    guest, watching = (
        phone_at(open_phone, server, table, *held) for held in (table.tokens[1:], [])
    )
    host.press("play.end")
    host.towers("white").fill("4")

    name = playing_now(table)
    guest.tell("play.leaned")
    host.sees("told.leaned", name=name)
    expect(host.towers("white")).to_have_value("4")
    expect(host.hand(name)).to_have_value("14")
    host.hand(name).fill("0")
    host.press("count.send")

    for shown, name in enumerate(NAMES, 1):
        host.press("/score.reveal", name=name)
        for phone in (guest, watching):
            expect(phone.page.locator(".score-bet")).to_have_count(shown)
    watching.sees("/score.out.player.red", name=out)
    host.press("/score.rematch")
    guest.sees("/bets.pass", name="Bo")
    watching.sees("bets.title")
    assert watching.code == guest.code == table.view()["rematch"]


def test_a_claimed_host_ends_the_game_once_another_player_agrees(open_phone, server, client):
    table = in_play(client, "turns")
    bo, cy = (phone_at(open_phone, server, table, token) for token in table.tokens[1:])
    bo.press("play.end")
    bo.press("/notices.claim_host")
    bo.fill_count(11, 9, {"Ada": 0, "Bo": 5, "Cy": 3})
    bo.press("count.send")
    bo.sees("consent.waiting")
    expect(cy.control("consent.question", "group", name="Bo")).to_be_focused()
    cy.press("consent.no")
    assert table.view()["phase"] == "playing"
    bo.press("count.send")
    cy.press("consent.yes")
    for phone in (bo, cy):
        phone.sees("/score.reveal", name="Ada")
