"""A tap counts once, whatever comes under the finger."""

import pytest
from playwright.sync_api import expect
from support.browser_friends import open_table
from support.browser_seats import at_the_table
from support.browser_taps import tap_twice
from support.rooms import Table


def posts_of(screen):
    posts = []
    screen.page.on("request", lambda request: request.method == "POST" and posts.append(request))
    return posts


@pytest.mark.parametrize("gap", [80, 250])
def test_a_button_that_stays_acts_once(open_screen, gap):
    screen = open_screen(small=True)
    open_table(screen, "Ada", 5)
    posts, gauss = posts_of(screen), screen.control("lobby.options", name="Gauss")
    tap_twice(screen, screen.control("lobby.add_bot"), gap, once=gauss)
    assert len(posts) == 1
    screen.press("lobby.add_bot")
    expect(screen.page.locator(".seat bdi")).to_have_text(["Ada", "Gauss", "Tesla"])


def test_a_second_tap_does_not_land_on_the_next_prompt(open_screen, server, client):
    table = Table(client, 2).seat()
    screen = at_the_table(open_screen, server, table, small=True)
    approve, posts = screen.control("bases.approve"), posts_of(screen)
    tap_twice(screen, screen.control("colour_title.black"), 250, once=approve)
    tap_twice(screen, approve, 250, once=screen.page.locator(".dock h1 .chip.black"))
    assert [post.post_data_json["type"] for post in posts] == ["choose_colour", "approve"]


def test_a_shared_screen_approves_once_for_each_seat(open_screen, server, client):
    table = Table(client).seat().bet()
    screen = at_the_table(open_screen, server, table, small=True)
    posts = posts_of(screen)
    tap_twice(screen, screen.control("bases.approve_all"), 80)
    screen.shown(lambda view: view["turn"])
    assert len(posts) == 3


@pytest.mark.one_device
def test_the_last_reveal_calls_no_rematch(open_screen, server, client):
    table = Table(client).seat().start()
    for seat in (0, 1):
        table.act(seat, "resign")
    screen = at_the_table(open_screen, server, table, small=True)
    *first, last = (player["name"] for player in table.view()["players"])
    for name in first:
        screen.press("score.reveal", name=name)
    rematch = screen.control("score.rematch")
    tap_twice(screen, screen.control("score.reveal", name=last), 250, once=rematch)
    expect(rematch).to_be_visible()
    assert table.view()["rematch"] is None


@pytest.mark.one_device
def test_steppers_and_keys_may_repeat(open_screen, server):
    screen = open_screen(small=True, at=f"{server.url}/#/real/score")
    counter = screen.page.locator(".real-counter").first
    field, more = counter.get_by_role("spinbutton"), counter.get_by_role("button").last
    field.fill("3")
    tap_twice(screen, more, 80)
    expect(field).to_have_value("5")

    language = screen.page.locator(".top-bar [lang]")
    language.click()
    for spoken in ("fr", "en"):
        expect(screen.page.locator("html")).to_have_attribute("lang", spoken)
        screen.page.keyboard.press("Enter")
    expect(screen.page.locator("html")).to_have_attribute("lang", "fr")
    screen.page.keyboard.press("Enter")
    expect(screen.page.locator("html")).to_have_attribute("lang", "en")
