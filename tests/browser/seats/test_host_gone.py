"""No table is stranded by its host."""

import pytest
from playwright.sync_api import expect
from support.browser_friends import open_table, sit
from support.browser_player import Player
from support.browser_seats import in_seat, notice
from support.games import NAMES
from support.rooms import Table

ONE_DISC_EACH = (3, 9)


@pytest.mark.parametrize(
    ("seats", "discs"), [ONE_DISC_EACH, pytest.param(5, 52, marks=pytest.mark.full)]
)
def test_a_table_finishes_after_its_host_has_gone_for_good(
    open_screen, server, client, seats, discs
):
    table = Table(client, seats, rules={"discs": discs, "red": "forgiving"}).seat().bet()
    table.act(None, "hand_over", seat=0)
    screens = [in_seat(open_screen, server, table, seat) for seat in range(seats)]
    host, heir, *others = screens
    for screen in screens:
        screen.press("bases.approve")
    view = heir.shown(lambda view: view["turn"])
    host.page.close()

    players = {seat: Player(screens[seat]) for seat in range(1, seats)}
    while view["phase"] != "over":
        seat = view["turn"]["seat"]
        if seat in players and not view["host_claimed"]:
            view = table.act(seat, "pass")  # However short the game, it comes to the host's turn.
            continue
        if seat in players:
            expect(screens[seat].page.locator(".dock.yours")).to_be_visible()
            view = players[seat].play(screens[seat].shown())
            continue
        if not view["host_claimed"]:
            heir.press("notices.claim_host")
            for screen in others:
                expect(notice(screen, "host_claimed", name=NAMES[1])).to_be_visible()
                screen.press("notices.dismiss")
            heir.press("notices.dismiss")
            heir.press("lobby.option.stand_in")
        view = heir.shown(lambda view: not view["turn"] or view["turn"]["seat"] != 0)

    assert (view["host_seat"], view["ending"]) == (1, "empty_hand")
    others[0].reveal_bets(view)
    others[0].press("score.rematch")
    expect(heir.control("bets.title", "heading", name=NAMES[1])).to_be_visible()
    heir.shown(lambda view: view["players"][0]["has_bet"] and view["host_seat"] == 1)


def test_a_lobby_is_taken_over_and_its_host_takes_it_back(open_screen):
    host = open_screen(small=True)
    link = open_table(host, None, 3)
    ben = open_screen(small=True, at=link)
    sit(ben, "Ben")
    expect(ben.control("notices.claim_host")).to_have_count(0)
    host.page.goto("about:blank")
    ben.press("notices.claim_host")
    ben.press("lobby.add_bot")
    expect(ben.control("notices.close.open")).to_have_count(0)

    host.page.goto(link)
    host.activate(
        notice(host, "host_claimed", name="Ben").get_by_text(host.text("notices.host_again"))
    )
    expect(notice(ben, "host_returned")).to_be_visible()
    expect(ben.control("lobby.add_bot")).to_have_count(0)

    for key in ("open", "confirm"):
        host.press(f"notices.close.{key}")
    expect(host.control("home.title", "heading")).to_be_focused()
    expect(ben.page.get_by_role("status")).to_have_text(ben.text("errors.room_closed"))


def test_a_claimed_host_is_offered_to_replace_only_the_absent(open_screen, server, client):
    table = Table(client).seat()
    heir, _ = (in_seat(open_screen, server, table, seat) for seat in (1, 2))
    heir.bet("white", 4)
    heir.press("notices.claim_host")
    expect(heir.control("lobby.option.stand_in")).to_have_count(1)
    heir.press("lobby.table")
    heir.press("lobby.options", name=NAMES[2])
    expect(heir.page.locator(".seat .buttons button")).to_have_text(["Move up", "Make host"])
