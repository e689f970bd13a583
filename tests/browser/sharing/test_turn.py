"""A turn of a replay, as a link and as a GIF."""

import math

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect
from support.browser import SMALL
from support.browser_axe import serious_findings
from support.browser_site import Site
from support.games import bot_game

from polarity.formats.record import write_record


@pytest.fixture
def shared(open_screen, server, client):
    """The sheet of a game's first turn, and where the discs are once that turn is over."""
    screen = open_screen(small=True)
    code = client.post("/api/records", content=write_record(bot_game())).json()["code"]
    steps = client.get(f"/api/rooms/{code}/replay").json()["steps"]
    screen.page.goto(f"{server.url}/#/replay/{code}")
    expect(screen.control("replay.share")).to_be_disabled()
    screen.press("replay.go.next")
    screen.press("replay.share")
    *_, last = (step for step in steps[1:] if step["turn_number"] == steps[1]["turn_number"])
    return screen, [stack["centre"] for stack in last["stacks"]]


@pytest.fixture
def other_copy(site_folder):
    with Site(site_folder) as site:
        yield site


@pytest.mark.one_device
def test_a_link_plays_on_any_copy_of_the_site_or_says_why_not(shared, server, other_copy, browser):
    sender, centres = shared
    link = sender.control("sharing.turn.link", "textbox").input_value()
    caption = sender.page.locator("figcaption").inner_text()
    assert link.startswith(f"{server.url}/#/turn/")
    assert len(link) < 2000

    errors = []
    friend = other_copy.open(browser, link.replace(server.url, other_copy.url), errors, SMALL)
    page = friend.page
    expect(page.locator("figcaption")).to_have_text(caption)
    shown = page.locator("canvas[data-moving=false]").evaluate("canvas => canvas.discs()")
    assert len(shown) == len(centres)
    assert max(min(math.dist(centre, each) for each in shown) for centre in centres) < 0.25
    assert serious_findings(page) == []

    altered = link[:-40] + link[-40:-2].swapcase() + ".z"
    for bad, reason in [(link[:-50], "cut_short"), (altered, "damaged"), (link * 99, "too_long")]:
        page.evaluate("(hash) => { location.hash = hash; }", bad.partition("#")[2])
        message = friend.text(f"sharing.turn.bad.{reason}", most=12000)
        expect(page.locator("main [role=status]")).to_have_text(message)

    assert page.workers == []
    with page.expect_worker():
        friend.press("sharing.turn.discover", "link")
    friend.close()
    assert errors == []


@pytest.mark.one_device
def test_a_link_to_another_copy_can_be_pasted_where_one_joins_a_game(shared, server):
    screen, _ = shared
    link = screen.control("sharing.turn.link", "textbox").input_value()
    caption = screen.page.locator("figcaption").inner_text()
    is_site = isinstance(server, Site)
    screen.page.goto(f"{server.url}/#/{'friends' if is_site else 'more'}")
    box = screen.control("site.friends.address" if is_site else "invite.code", "textbox")
    box.fill(f"Look: https://far.test/#{link.split('#')[1]}!")
    box.press("Enter")
    expect(screen.page.locator(".turn-page figcaption")).to_have_text(caption)


@pytest.mark.one_device
def test_a_gif_shows_the_turn_moving(shared):
    screen, _ = shared
    screen.control("sharing.turn.save").wait_for()
    screen.page.evaluate("painting.on = true")
    with screen.page.expect_download() as download:
        screen.press("sharing.turn.save")
    assert download.value.suggested_filename == "polarity-turn-1.gif"
    with Image.open(download.value.path()) as gif:
        assert (gif.width, gif.info["loop"]) == (540, 0)
        assert gif.n_frames > 10
        first = gif.convert("L")
        gif.seek(gif.n_frames - 1)
        changed = ImageChops.difference(first, gif.convert("L")).point(lambda gap: gap > 30)
        # A disc has arrived, and the rest of the mat has kept still.
        assert 500 < changed.histogram()[1] < gif.width * gif.height / 4
