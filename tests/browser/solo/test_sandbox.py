"""The sandbox's page."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect
from support.browser_player import Player, pieces
from support.browser_solo import SoloScreen


@pytest.mark.one_device
def test_a_sandbox_is_built_saved_undone_and_loaded(open_screen, tmp_path):
    screen = open_screen(small=True, kind=SoloScreen)
    page, file = screen.page, tmp_path / "<b>.json"
    screen.press_in_more("home.sandbox")
    screen.press("sandbox.duty.set_down", "radio")
    screen.shown(lambda view: view["turn"]["lifted"])
    screen.press("colour_title.black", "radio")
    view = screen.shown(lambda view: view["turn"]["colour"] == "black")
    view = Player(screen).set_down(view)
    assert view["towers"] == {"white": 0, "black": 2}

    screen.press("sandbox.more")
    with page.expect_download() as download:
        screen.press("sandbox.save", "link")
    saved = Path(download.value.path()).read_text()
    screen.press("common.close")
    screen.press("sandbox.undo")
    view = screen.after(view)
    assert not pieces(view, "tower")

    screen.press("sandbox.more")
    picker = page.get_by_label(screen.text("sandbox.load"))
    file.write_text(json.dumps({"discs": [{"x": 0, "y": 0, "face": "green"}]}))
    picker.set_input_files(file)
    expect(page.locator(".refused")).to_contain_text("“<b>.json” was not loaded")
    expect(page.locator(".refused")).to_contain_text("discs[0].face")
    assert screen.view() == view
    file.write_text(saved)
    picker.set_input_files(file)
    assert screen.after(view)["towers"]["black"] == 2

    first = screen.code
    page.reload()
    assert screen.shown()["towers"]["black"] == 2
    assert screen.code != first
    expect(screen.control("sandbox.undo")).to_be_disabled()
