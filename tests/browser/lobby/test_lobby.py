"""Getting round one table from several devices."""

import re

from playwright.sync_api import expect
from support.browser_friends import choose_for, link_in, open_table, sit
from support.browser_player import Player
from support.browser_screen import Screen
from support.forked_server import ForkedServer


def expect_seats(screen, names):
    expect(screen.page.locator(".seat bdi")).to_have_text(names)


def test_the_host_arranges_the_table_and_hands_it_over(open_screen):
    ada, ben = open_screen(small=True), open_screen(phone=True, language="fr")
    open_table(ada, "Ada", 5)
    code = ada.page.locator(".invite-code b").inner_text()
    ben.open_more()
    ben.control("invite.code", "textbox").fill(f"{code[:3]} {code[3:]}".lower())
    ben.press("home.join")
    expect(ada.page.get_by_text(ada.text("lobby.spectators_one"))).to_be_visible()
    sit(ben, "Ben")
    ben.press("lobby.add_person")
    sit(ben, "Cy", "lobby.their_name")
    expect(ben.control("move.title")).to_be_visible()
    expect(ben.control("lobby.add_bot")).to_have_count(0)
    expect(ben.control("lobby.options", name="Ada")).to_have_count(0)

    ada.press("lobby.add_bot")
    expect_seats(ada, ["Ada", "Ben", "Cy", "Gauss"])
    choose_for(ada, "Ben", "up")
    expect_seats(ben, ["Ben", "Ada", "Cy", "Gauss"])
    choose_for(ada, "Cy", "unseat")
    expect_seats(ben, ["Ben", "Ada", "Gauss"])

    ada.press("lobby.settings")
    ada.choose_players(2)
    ada.press("lobby.apply")
    expect(ada.page.locator(".refused")).to_have_text(ada.text("errors.seats_taken"))
    ada.choose_players(4)
    ada.control("setup.clock.label", "combobox").select_option("60")
    ada.set_rules(tries=3)
    ada.press("lobby.apply")
    expect(ben.page.locator(".table-settings :is(p, li)")).to_have_text(
        ["Équipes · 1 min par tour · Avec toutes les aides", "Essais par tour : 3 au lieu de 10"]
    )

    choose_for(ada, "Ben", "hand_over")
    expect(ada.control("lobby.settings")).to_have_count(0)
    ben.press("lobby.settings")
    ben.choose_players(3)
    ben.press("lobby.apply")

    # The table is full, so the betting is on, but the host can still go back on it.
    expect(ada.control("bets.title", "heading", name="Ada")).to_be_visible()
    ben.press("lobby.table")
    choose_for(ben, "Gauss", "unseat")
    expect(ada.control("lobby.waiting_one", "heading")).to_be_visible()
    choose_for(ada, "Ada", "leave")
    expect(ada.control("lobby.sit")).to_be_visible()
    expect_seats(ben, ["Ben"])


def test_an_invitation_says_when_other_devices_cannot_come_in(screen):
    open_table(screen, None, 3)
    expect(screen.page.locator(".invite-warning")).to_contain_text("polarity serve --lan")
    expect(screen.control("invite.qr", "img")).to_have_count(0)

    about = {"address": "http://polarity.test:8000", "bots": []}
    screen.page.route("**/api/server", lambda route: route.fulfill(json=about))
    screen.page.reload()
    assert link_in(screen, "invite.link") == f"{about['address']}/#/room/{screen.code}"
    expect(screen.page.locator(".qr path")).to_have_attribute("d", re.compile("^M3 3h1"))
    expect(screen.page.locator(".invite-warning")).to_have_count(0)


def test_a_link_is_copied_over_plain_http(open_screen):
    with ForkedServer("--public-url", "http://polarity.test") as other:
        address = other.url.replace("127.0.0.1", "polarity.test")
        screen = open_screen(small=True, at=address)
        assert screen.page.evaluate("isSecureContext") is False
        link = open_table(screen, None, 3)
        assert link == f"{address}/#/room/{screen.code}"
        screen.press("invite.copy")
        expect(screen.control("invite.copied")).to_be_visible()
        field = screen.control("lobby.your_name", "textbox")
        field.press("ControlOrMeta+v")
        expect(field).to_have_value(link[:40])
        screen.press("lobby.add_bot")
        choose_for(screen, "Gauss", "unseat")
        expect(screen.page.locator(".seat.free")).to_have_count(3)


class PracticeScreen(Screen):
    @property
    def code(self):
        return self.page.locator(".practice[data-code]").get_attribute("data-code")


def test_a_newcomer_practises_until_the_game_starts(open_screen):
    host = open_screen(small=True)
    ben = open_screen(small=True, at=open_table(host, "Ada", 3), kind=PracticeScreen)
    sit(ben, "Ben")
    player = Player(ben)
    ben.press("practice.start")
    ben.page.locator("canvas").wait_for()
    ben.press("practice.back")
    ben.press("practice.start")
    ben.page.locator("canvas").wait_for()
    assert player.lean(ben.shown())["last"]["verdict"] == "leaned"
    expect(ben.page.locator(".report")).to_have_text(ben.text("practice.leaned"))
    expect(host.page.locator(".seat", has_text="Ben")).to_contain_text("Connected")

    host.press("lobby.add_bot")
    expect(ben.control("bets.title", "heading", name="Ben")).to_be_visible()
    ben.press("common.home", "link")
    expect(ben.page.locator(".games li")).to_have_count(1)


def test_a_player_moves_to_another_device(open_screen):
    old = open_screen(small=True)
    open_table(old, None, 3)
    sit(old, "Ada")
    old.press("move.title")
    expect(old.page.get_by_text(old.text("move.warning"))).to_be_visible()
    expect(old.control("move.link", "textbox")).to_have_count(0)
    old.press("move.show")
    link = link_in(old, "move.link")
    token = link.rpartition(".")[2]

    new = open_screen(small=True)
    asked = []
    new.page.on("request", lambda request: asked.append(request.url))
    new.page.goto(link)
    expect(new.page.locator(".seat", has_text="Ada")).to_contain_text("On this device")
    history = new.page.context.new_cdp_session(new.page).send("Page.getNavigationHistory")
    visited = [entry["url"] for entry in history["entries"]]
    assert old.page.url in visited
    assert not [url for url in visited + asked if token in url]

    # A link that was cut short costs the device nothing of what it holds.
    new.page.goto(link.rpartition(".")[0][:-1])
    expect(new.page.get_by_role("alert")).to_have_text(new.text("errors.stale_link"))
    new.page.reload()
    new.press("lobby.add_bot")
    expect_seats(old, ["Ada", "Gauss"])
