"""A short game of the variant in Firefox and in WebKit, with every frame painted."""

import pytest
from support.browser_others import firefox, virtual_display, webkit
from support.browser_picture import check_picture
from support.browser_selenium import SeleniumScreen
from support.browser_site import Site
from support.games import NAMES
from support.rooms import Table

pytestmark = [pytest.mark.full, pytest.mark.one_device]

BETS = [("white", 4), ("black", 5), ("white", 6)]


@pytest.fixture(params=[firefox, webkit])
def screen(request, server):
    with virtual_display() as environment, request.param(environment) as driver:
        driver.set_window_size(860, 760)
        screen = SeleniumScreen(driver, f"{server.url}/")
        if isinstance(server, Site):
            server.follow(driver)
        yield screen
        assert screen.errors() == []


def test_three_people_bet_lean_and_are_scored(screen, client):
    table = Table(client, rules={"discs": 12}).seat(tremor=0)
    screen.go(f"#/room/{table.code}/seats/{'.'.join(table.tokens)}")
    for name, (colour, number) in zip(NAMES, BETS, strict=False):
        screen.press("bets.i_am", name=name)
        screen.press(f"colour_title.{colour}")
        screen.press_words(str(number))
        screen.press("bets.confirm")
    screen.press("bases.approve_all")
    view = table.wait_for(lambda view: view["turn"])
    screen.shows(view)
    screen.pixel_of(0, 0)
    check_picture(screen.driver.get_screenshot_as_png(), view, screen.pixel_of)

    while view["phase"] != "over":
        screen.lean(view)
        view = table.wait_for(lambda now, before=view: now["version"] > before["version"])
        assert view["last"]["verdict"] == "leaned", view["last"]
        screen.shows(view)

    for player in view["players"]:
        screen.press("score.reveal", name=player["name"])
    assert [(p["bet"]["colour"], p["bet"]["number"]) for p in view["players"]] == BETS
    # With no tower, only the discs in hand count: the first player has none, and the others one.
    assert screen.texts(".score-row .score") == ["0", "−2", "−2"]
