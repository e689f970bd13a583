"""Whole turns with no pointer."""

import math

import pytest
from playwright.sync_api import expect
from support.browser_keyboard import KeyboardScreen
from support.browser_player import Player, pieces, spot_of

NAMES = ["Ada", "Ben", "Cy"]


@pytest.fixture
def screen(open_screen):
    return open_screen(kind=KeyboardScreen, small=True)


@pytest.mark.one_device
def test_the_keys_say_what_they_point_at_and_lean(screen):
    page, player = screen.page, Player(screen)
    view = screen.start_with_people(NAMES)

    screen.pixel_of(0, 0)
    page.keyboard.press("ArrowRight")
    expect(page.locator(".key-legend")).to_contain_text("Choose a piece", use_inner_text=True)
    expect(page.locator(".key-legend")).to_be_visible()
    expect(page.locator(".pointing")).to_contain_text(f"Base, {view['turn']['colour']} up")

    assert player.lean(view)["last"]["verdict"] == "leaned"


@pytest.mark.full
@pytest.mark.one_device
def test_the_keys_snap_capture_and_convert(screen):
    player = Player(screen)
    view = player.lean(screen.start_with_people(NAMES, preset="original", capture="choice"))

    view = player.snap(view)
    assert view["last"]["faults"] == ["touched"], view["last"]
    [other] = {"white", "black"} - {view["turn"]["colour"]}
    view = player.set_down(player.lift(view), colour=other)
    assert view["towers"][other] == 2

    view = player.convert(view)
    assert view["last"]["faults"] == ["fell"], view["last"]


@pytest.mark.one_device
def test_the_keys_carry_a_base_or_put_it_back(screen):
    keyboard = screen.page.keyboard
    screen.new_game(["Ada", None, None])
    screen.bet("white", 5)
    view = screen.shown(lambda view: [p["approved"] for p in view["players"]] == [0, 1, 1])
    screen.pixel_of(0, 0)

    for key in ("ArrowRight", "Space", "Shift+ArrowUp", "Escape", "Space", "ArrowDown", "Space"):
        keyboard.press(key)
    before, after = (map(spot_of, pieces(each, "base")) for each in (view, screen.after(view)))
    [(start, end)] = [(a, b) for a, b in zip(before, after, strict=True) if math.dist(a, b) > 1]
    assert end == pytest.approx([start[0], start[1] - 4], abs=0.5)
