"""Everything around the table: secrets, names, languages and refusals."""

import pytest
from playwright.sync_api import expect
from support.browser_site import Site

NAMES = ["Ada", "Ben", "Cy"]


@pytest.mark.one_device
def test_nothing_of_a_bet_shows_to_the_next_player(open_screen):
    def pages_after(*first_bet):
        screen = open_screen()
        room = screen.page.locator(".room")
        screen.new_game(NAMES)
        screen.press("bets.i_am", name="Ada")
        screen.bet(*first_bet)
        expect(screen.control("bets.pass", "heading", name="Ben")).to_be_visible()
        expect(screen.page.get_by_role("radio")).to_have_count(0)
        screen.page.locator("canvas").wait_for()
        pages = [room.aria_snapshot()]
        screen.press("bets.i_am", name="Ben")
        expect(screen.control("bets.confirm")).to_be_disabled()
        expect(screen.page.get_by_role("radio", checked=True)).to_have_count(0)
        return [*pages, room.aria_snapshot()]

    assert pages_after("white", 4) == pages_after("black", 6)


@pytest.mark.one_device
def test_names_stay_text(screen):
    names = ["<img src=x onerror=alert(1)>", "$t(home.title) {{colour}} $&", "<colour>" + "W" * 32]
    page = screen.page
    view = screen.start_with_people(names)
    expect(page.locator(".player bdi")).to_have_text(names)
    turn = view["turn"]
    expect(page.locator(".dock h1")).to_contain_text(
        f"{names[turn['seat']]} plays {turn['colour']}"
    )
    for name in names[1:]:
        screen.resign(name)
        view = screen.after(view)
    screen.reveal_bets(view)
    expect(page.get_by_role("heading", level=1)).to_have_text(f"{names[0]} wins")
    expect(page.locator("img[src=x]")).to_have_count(0)


@pytest.mark.one_device
def test_the_language_is_the_browsers_until_it_is_switched(open_screen):
    page = open_screen(language="fr").page
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    page.get_by_role("button", name="Règles").click()
    expect(page.get_by_role("dialog")).to_contain_text("un jeu de Douglas Seaton (1986)")
    page.keyboard.press("Escape")

    page.get_by_role("button", name="English").click()
    expect(page.get_by_role("link", name="Learn to play")).to_be_visible()
    page.reload()
    page.get_by_role("button", name="Rules").click()
    expect(page.get_by_role("dialog")).to_contain_text("unofficial")


@pytest.mark.one_device
def test_refusals_are_translated_and_keep_what_was_typed(open_screen, server):
    screen = open_screen(language="fr")
    screen.fill_seats(["Zoé", "zoé", None])
    screen.press("setup.start")
    expect(screen.page.locator(".refused")).to_have_text(screen.text("errors.name_taken"))
    expect(screen.control("setup.name_of", "textbox", number=2)).to_have_value("zoé")

    screen.page.evaluate("location.hash = '#/room/NOSUCH'")
    on_site = isinstance(server, Site)
    words = "pas dans ce navigateur" if on_site else "Aucune partie ne porte ce code"
    expect(screen.page.get_by_role("status")).to_contain_text(words)


def test_a_dropped_socket_reconnects(screen):
    page = screen.page
    page.evaluate("""() => {
        const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (data) { window.socket = this; send.call(this, data); };
    }""")
    screen.new_game(["Ada", None, None])
    with page.expect_websocket():
        page.evaluate("window.socket.close()")
    screen.bet("white", 4)
    expect(screen.control("bases.approve")).to_be_visible()


def test_the_home_screen_does_not_load_the_table(screen):
    expect(screen.control("home.more", "link")).to_be_visible()
    sizes = "performance.getEntriesByType('resource').map((file) => file.encodedBodySize)"
    assert 0 < sum(screen.page.evaluate(sizes)) < 150_000
