"""Every way back to one's seat."""

from playwright.sync_api import expect
from support.browser_friends import open_table
from support.browser_seats import in_seat, notice
from support.games import NAMES
from support.rooms import Table, bearer


def test_the_table_hands_back_a_seat_whose_key_was_lost(open_screen, server, client):
    table, name = Table(client).seat().start(), NAMES[0]
    ben, cy = (in_seat(open_screen, server, table, seat) for seat in (1, 2))
    lost = open_screen(small=True, at=ben.page.url)
    expect(notice(lost, "full")).to_be_visible()

    def ask():
        lost.press("notices.request.open")
        lost.press("bets.i_am", name=name)
        number = lost.page.locator(".request-number").inner_text()
        for screen in (ben, cy):
            expect(screen.page.locator(".request-number")).to_have_text(number)

    ask()
    cy.press("notices.request.no")
    expect(notice(lost, "request.refused")).to_be_visible()

    ask()
    lost.page.reload()
    ben.press("notices.request.yes")
    expect(notice(lost, "request.waiting", names=NAMES[2])).to_be_visible()
    cy.page.close()  # Which leaves nobody to wait for.
    expect(notice(lost, "seat_recovered_own", name=name)).to_be_visible()
    expect(notice(ben, "seat_recovered", name=name)).to_be_visible()
    expect(lost.page.locator(".player.own bdi")).to_have_text(name)
    assert client.get(table.path, headers=bearer(table.tokens[0])).status_code == 401


def test_a_pasted_link_and_a_rematchs_code_give_the_seat(open_screen, server, client):
    table = Table(client).seat().start()
    for seat in (0, 2):
        table.act(seat, "resign")
    screen = open_screen(small=True)
    screen.open_more()
    field = screen.control("invite.code", "textbox")
    field.fill(f"{server.url}/#/room/{table.code}/seats/{table.tokens[1]}")
    screen.press("home.join")
    expect(screen.control("score.over", "heading")).to_be_visible()
    screen.press("common.home", "link")
    rows = screen.page.locator(".games li")
    expect(rows).to_contain_text(f"Won by {NAMES[1]}")

    screen.open_more()
    field.fill(table.post("rematch", token=table.host).json()["code"])
    screen.press("home.join")
    expect(screen.control("bets.title", "heading", name=NAMES[1])).to_be_focused()


def test_a_proxy_that_drops_sockets_is_named(open_screen):
    screen = open_screen(small=True)
    screen.page.route_web_socket("**/socket", lambda socket: socket.close())
    screen.page.reload()
    screen.press("home.quick")
    expect(screen.page.get_by_role("status")).to_have_text(screen.text("errors.socket_blocked"))


def test_a_name_that_is_taken_is_refused_beside_its_field(open_screen):
    screen = open_screen(small=True)
    open_table(screen, None, 3)
    screen.press("lobby.add_bot")
    field = screen.control("lobby.your_name", "textbox")
    expect(screen.page.locator(".seat bdi")).to_have_text("Gauss")
    field.fill("gauss")
    screen.press("lobby.sit")
    expect(field).to_be_focused()
    expect(field).to_have_accessible_description(screen.text("errors.name_taken"))
    field.fill("Ada")
    expect(screen.page.locator(".refused")).to_have_count(0)
