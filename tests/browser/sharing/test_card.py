"""A game's result as a picture and as text."""

from datetime import date

import pytest
from PIL import Image
from playwright.sync_api import expect
from support.browser_axe import serious_findings
from support.browser_companion import phone_at
from support.companion import Phone
from support.rooms import Table

HEBREW = "\N{HEBREW LETTER SHIN}\N{HEBREW LETTER RESH}\N{HEBREW LETTER HE} 2"
NAMES = ["<img src=x> {{count}} & $t(a)", HEBREW, "\N{FOX FACE} " + "W" * 38]
BETS = [("white", 4), ("black", 6), ("white", 5)]

SHARE_SHEET = """() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files, text }) => (window.sent = [files[0].type, text]);
}"""

HOLD_BACK_PICTURE = """() => {
    const decode = HTMLImageElement.prototype.decode;
    const wait = new Promise((resolve) => (window.letPictureIn = resolve));
    HTMLImageElement.prototype.decode = function () {
        return wait.then(() => decode.call(this));
    };
}"""


@pytest.fixture
def finished(open_screen, server, client):
    """The variant's worked example, before any bet is shown."""
    table = Table(client, 3, mode="companion", rules={"red": "forgiving"})
    seats = f"/api/rooms/{table.code}/seats"
    table.tokens = [client.post(seats, json={"name": name}).json()["token"] for name in NAMES]
    for seat, (colour, number) in enumerate(BETS):
        table.act(seat, "bet", colour=colour, number=number)
    table.act(None, "place_red", face="+")
    table.act(None, "finish", white=11, black=9, hands=[0, 5, 3])
    server.public_url = server.url
    return phone_at(lambda url: open_screen(phone=True, kind=Phone, at=url), server, table)


@pytest.mark.one_device
def test_a_card_waits_for_the_last_bet_and_then_leaves_in_three_ways(finished):
    phone, page = finished, finished.page
    phone.reveal(NAMES[:2])
    expect(phone.control("/score.reveal", name=NAMES[2])).to_be_visible()
    expect(phone.control("/score.share")).to_have_count(0)
    phone.press("/score.reveal", name=NAMES[2])
    page.evaluate(SHARE_SHEET)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate(HOLD_BACK_PICTURE)
    phone.press("/score.share")
    buttons = [phone.control(f"/sharing.{key}") for key in ("save_picture", "send", "copy_text")]
    expect(buttons[0]).to_be_disabled()
    places = [button.bounding_box() for button in buttons]
    page.evaluate("letPictureIn()")
    expect(buttons[0]).to_be_enabled()
    assert [button.bounding_box() for button in buttons] == places

    phone.press("/sharing.copy_text")
    expect(phone.control("/sharing.copied")).to_be_visible()
    text, today = page.evaluate("navigator.clipboard.readText()"), date.today()
    isolated = f"\N{LEFT-TO-RIGHT MARK}\N{FIRST STRONG ISOLATE}{HEBREW}\N{POP DIRECTIONAL ISOLATE}"
    assert text.splitlines()[:6] == [
        f"Polarity · {today:%B} {today.day}, {today.year}",
        f"{NAMES[0]} wins",
        "",
        f"1. {NAMES[0]}: 62 (bet 4 on white · 0 in hand)",
        f"2. {NAMES[2]}: 58 (bet 5 on white · 3 in hand)",
        f"3. {isolated}: 44 (bet 6 on black · 5 in hand)",
    ]
    assert phone.text("/setup.rules.red.forgiving") in text

    with page.expect_download() as download:
        phone.press("/sharing.save_picture")
    assert download.value.suggested_filename == f"polarity-game-{today}.png"
    with Image.open(download.value.path()) as picture:
        assert (picture.format, picture.width) == ("PNG", 1080)
        # However long a name is, nothing bright is written in the margins.
        for left in (32, 1012):
            margin = picture.convert("L").crop((left, 60, left + 36, picture.height - 60))
            assert margin.getextrema()[1] < 80
        assert picture.convert("L").crop((72, 450, 1008, 560)).getextrema()[1] > 200

    phone.press("/sharing.send")
    assert page.evaluate("window.sent") == ["image/png", text]
    assert serious_findings(page) == []
