"""A turn of a replay, as a link and as a GIF."""

import math

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect
from support.browser_axe import serious_findings
from support.games import bot_game

from polarity.formats.record import write_record


@pytest.fixture
def shared(open_screen, server, client):
    """The sheet of a game's first turn, and where the discs are once that turn is over."""
    code = client.post("/api/records", content=write_record(bot_game())).json()["code"]
    steps = client.get(f"/api/rooms/{code}/replay").json()["steps"]
    screen = open_screen(small=True, at=f"{server.url}/#/replay/{code}")
    expect(screen.control("replay.share")).to_be_disabled()
    screen.press("replay.go.next")
    screen.press("replay.share")
    *_, last = (step for step in steps[1:] if step["turn_number"] == steps[1]["turn_number"])
    return screen, [stack["centre"] for stack in last["stacks"]]


def test_a_link_plays_with_no_server_and_says_when_it_is_damaged(shared, open_screen):
    sender, centres = shared
    link = sender.control("sharing.turn.link", "textbox").input_value()
    caption = sender.page.locator("figcaption").inner_text()
    assert len(link) < 2000

    friend = open_screen(small=True)
    page, asked = friend.page, []
    friend.control("invite.code", "textbox").fill(f"Look: https://far.test/#{link.split('#')[1]}!")
    page.on("request", lambda request: asked.append(request.url))
    friend.press("home.join")
    expect(page.locator("figcaption")).to_have_text(caption)
    shown = page.locator("canvas[data-moving=false]").evaluate("canvas => canvas.discs()")
    assert len(shown) == len(centres)
    assert max(min(math.dist(centre, each) for each in shown) for centre in centres) < 0.25
    assert [url for url in asked if "/api/" in url] == []
    assert serious_findings(page) == []

    altered = link[:-40] + link[-40:-2].swapcase() + ".z"
    for bad, reason in [(link[:-50], "cut_short"), (altered, "damaged"), (link * 99, "too_long")]:
        page.evaluate("(hash) => { location.hash = hash; }", bad.partition("#")[2])
        message = friend.text(f"sharing.turn.bad.{reason}", most=12000)
        expect(page.locator("main [role=status]")).to_have_text(message)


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
