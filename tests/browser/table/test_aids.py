"""Aids, and the settings that go with them."""

import time

import pytest
from playwright.sync_api import expect
from support.browser import PATIENCE
from support.browser_axe import serious_findings
from support.browser_seats import at_the_table, problem_report
from support.rooms import Table, lean_beside_a_base


def picture(screen):
    """Of the canvas alone, once it has stopped drawing."""
    page, before = screen.page, None
    page.locator("canvas[data-moving=false]").wait_for()
    while before != (before := page.evaluate("painting.frames")):
        page.wait_for_timeout(400)
    panels = page.locator(".room > :not(canvas)")
    fade = "(panels, opacity) => panels.forEach((panel) => { panel.style.opacity = opacity; })"
    panels.evaluate_all(fade, "0")
    shot = screen.screenshot()
    panels.evaluate_all(fade, "")
    return shot


def new_picture(screen, earlier):
    """An aid is drawn when the server has worked it out, however long that takes."""
    deadline = time.monotonic() + PATIENCE / 1000
    while (shot := picture(screen)) in earlier:
        assert time.monotonic() < deadline, "nothing new was drawn"
    return shot


@pytest.mark.one_device
def test_each_aid_is_drawn_and_the_table_is_then_idle(open_screen, server, client):
    table = Table(client).seat(tremor=0).start()
    view = table.view()
    table.act(view["turn"]["seat"], "play", path=[[60, *lean_beside_a_base(view).values()]])
    screen = at_the_table(open_screen, server, table, small=True)
    page = screen.page
    screen.press("aids.title")
    pictures = [picture(screen)]
    assert picture(screen) in pictures, "the picture changes by itself"
    for kind in ("field", "leans", "risks"):
        screen.press(f"aids.{kind}.label", "checkbox")
        pictures.append(new_picture(screen, pictures))
    expect(page.locator(".aids-key b")).to_have_text(["1", "0", "0"])
    assert serious_findings(page) == []
    assert problem_report(screen)["gesture"]["outcome"]["verdict"] == "leaned"
    page.keyboard.press("Escape")
    expect(screen.control("aids.title")).to_be_focused()
    screen.press("aids.hint.ask")
    expect(page.locator(".aids-hint")).to_contain_text("under the arrow")
    expect(page.locator(".aids-hint")).to_contain_text("Your chance of winning")
    new_picture(screen, pictures)


@pytest.mark.one_device
def test_the_settings_of_the_form_reach_the_room(open_screen):
    screen = open_screen(small=True)
    screen.fill_seats(["Ada", None])
    levels = screen.control("setup.level_of", "combobox", number=2)
    expect(levels.get_by_role("option")).to_have_text(["Novice", "Seasoned", "Expert", "Master"])
    levels.select_option("novice")
    screen.control("setup.tremor_of", "combobox", number=1).select_option("0")
    screen.press("setup.difficulty.gauge.name", "radio")
    assert serious_findings(screen.page) == []
    screen.press("setup.start")
    screen.press("aids.title_off")
    expect(screen.page.locator(".aids").get_by_role("checkbox")).to_have_count(0)
    view = screen.view()
    assert view["aids"] is False
    assert [(each["bot"], each["tremor"]) for each in view["players"]] == [(None, 0), ("novice", 1)]


def test_a_guest_turns_their_tremor_off_in_the_lobby(open_screen, server, client):
    table = Table(client, aids=False)
    table.tokens.append(table.post("seats", {"name": "Ada"}).json()["token"])
    screen = at_the_table(open_screen, server, table, phone=True)
    expect(screen.page.locator(".table-settings")).to_contain_text("With the gauge alone")
    screen.press("lobby.options", name="Ada")
    screen.control("setup.tremor_of", "combobox", number=1).select_option("0")
    expect(screen.page.locator(".seat-who")).to_contain_text("No tremor")
    assert serious_findings(screen.page) == []
