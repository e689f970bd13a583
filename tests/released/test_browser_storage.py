"""A browser that used the release finds its games, forms and preferences as it left them."""

import json

import pytest
from playwright.sync_api import expect, sync_playwright
from support.browser import DESKTOP, launch, open_page
from support.browser_screen import Screen
from support.forked_server import ForkedServer
from support.released import ROOMS, SAMPLES, copy_of_database

STORED = json.loads((SAMPLES / "browser-storage.json").read_bytes())["local"]


@pytest.fixture(scope="module")
def visit(tmp_path_factory):
    """Opens an address in a French browser, in which English had been chosen."""
    database, errors = copy_of_database(tmp_path_factory.mktemp("released")), []
    with ForkedServer("--db", database) as server, sync_playwright() as playwright:
        items = [{"name": name, "value": value} for name, value in STORED.items()]
        state = {"cookies": [], "origins": [{"origin": server.url, "localStorage": items}]}
        browser = launch(playwright)
        page = open_page(browser, server.url, errors, locale="fr", storage_state=state, **DESKTOP)
        screen = Screen(page, server.url)

        def go(address):
            page.goto(f"{server.url}/#/{address}")
            return screen

        yield go
        screen.close()
        browser.close()
    assert errors == []


def test_the_games_are_listed_in_the_chosen_language(visit):
    page = visit("").page
    expect(page.locator("html")).to_have_attribute("lang", "en")
    for room in ("betting_with_bots", "playing", "finished"):
        expect(page.locator("main")).to_contain_text(ROOMS[room]["code"])


def test_the_seats_the_sound_the_aids_and_the_pace_are_kept(visit):
    screen = visit(f"room/{ROOMS['playing']['code']}")
    expect(screen.page.locator(".dock.yours")).to_be_visible()
    expect(screen.control("play.unmute")).to_be_visible()
    screen.press("aids.title")
    expect(screen.page.locator(".aids-panel input:checked")).to_have_count(1)
    visit(f"room/{ROOMS['betting_with_bots']['code']}")
    expect(screen.control("play.pace.label", speed=screen.text("play.pace.fast"))).to_be_visible()


def test_the_forms_are_filled_in_as_they_were_left(visit):
    screen = visit("new")
    expect(screen.control("setup.name_of", "textbox", number=3)).to_have_value("Cy")
    expect(screen.page.get_by_label(screen.text("setup.rules.discs"))).to_have_value("30")
    expect(screen.page.get_by_label(screen.text("setup.rules.red.label"))).to_have_value(
        "forgiving"
    )
    visit("friends")
    expect(screen.control("lobby.your_name", "textbox")).to_have_value("Maëlle")
    expect(screen.page.get_by_label(screen.text("setup.rules.tries"))).to_have_value("5")
    visit("real")
    expect(screen.control("companion.names.yours", "textbox")).to_have_value("Ada")


def test_the_calculator_still_has_its_counts_and_bets(visit):
    screen = visit("real/score")
    screen.press("companion.sums.send")
    # Of 11 white and 9 black: Ada bet 4 white, Cy 6 white with 2 in hand, Bo 5 black with 5.
    expect(screen.page.locator(".score-name bdi")).to_have_text(["Ada", "Cy", "Bo"])
    expect(screen.page.locator(".score")).to_have_text(["62", "62", "46"])


def test_a_count_and_a_reveal_go_on_from_where_they_stopped(visit):
    screen = visit(f"real/room/{ROOMS['companion']['code']}")
    expect(screen.control("companion.count.towers.white", "spinbutton")).to_have_value("7")
    visit(f"real/room/{ROOMS['companion_finished']['code']}")
    expect(screen.control("score.reveal", name="Bo")).to_be_visible()


def test_the_sandbox_and_the_lessons_passed_are_kept(visit):
    screen = visit("sandbox")
    expect(screen.control("sandbox.red.minus", "radio")).to_be_checked()
    visit("learn")
    expect(screen.page.locator(".coach nav .passed")).to_have_count(1)
