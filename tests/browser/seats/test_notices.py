"""What a player is told before the first turn, and may still change."""

from playwright.sync_api import expect
from support.browser_seats import at_the_table, in_seat, notice
from support.games import NAMES
from support.rooms import Table


def test_a_notice_outlives_a_reload_until_it_is_answered_or_dismissed(open_screen, server, client):
    table, name = Table(client).seat(), NAMES[1]
    screen = in_seat(open_screen, server, table, 1)
    screen.bet("white", 4)
    expect(screen.control("bets.change_own")).to_be_visible()
    table.act(None, "configure", rules={"tries": 3})
    screen.page.reload()
    expect(notice(screen, "rules_changed", name=name)).to_be_visible()
    screen.press("bets.change_own")
    screen.bet("black", 6)
    expect(notice(screen, "rules_changed", name=name)).to_have_count(0)

    screen.page.goto("about:blank")
    table.act(None, "unseat", seat=1)
    screen.page.go_back()
    expect(notice(screen, "freed", name=name)).to_be_visible()
    screen.page.reload()
    screen.press("notices.dismiss")
    screen.page.reload()
    expect(screen.control("lobby.sit")).to_be_visible()
    expect(notice(screen, "freed", name=name)).to_have_count(0)


def test_a_bet_is_changed_on_a_shared_screen_without_being_shown(open_screen, server, client):
    table, name = Table(client).seat(), NAMES[0]
    table.act(0, "bet", colour="white", number=4)
    screen = at_the_table(open_screen, server, table, small=True)
    screen.activate(screen.page.get_by_text(screen.text("bets.change")))
    screen.press("bets.change_of", name=name)
    screen.press("bets.i_am", name=name)
    expect(screen.control("bets.title", "heading", name=name)).to_be_focused()
    expect(screen.page.locator(".bet :checked")).to_have_count(0)
    screen.bet("black", 6)
    expect(screen.control("bets.pass", "heading", name=NAMES[1])).to_be_focused()
    assert table.view(table.tokens[0])["players"][0]["bet"] == {"colour": "black", "number": 6}


def test_teams_are_marked_before_their_colours_are_known(open_screen, server, client):
    screen = at_the_table(open_screen, server, Table(client, 4).seat(), small=True)
    for seat, letter in enumerate("ABAB"):
        mark = screen.page.locator(".player", has_text=NAMES[seat]).locator(".team")
        expect(mark).to_have_accessible_name(f"Team {letter}")
    expect(screen.page.get_by_text(screen.text("lobby.shared_hand"))).to_be_visible()
