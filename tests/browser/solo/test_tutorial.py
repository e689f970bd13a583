"""The tutorial, from the home page to its end."""

import pytest
from playwright.sync_api import expect
from support.browser_player import Player, lean_sites
from support.browser_solo import SoloKeyboardScreen, SoloScreen
from support.browser_tutorial import at_step, finish_tutorial, move_on

HANDS = [
    pytest.param({"phone": True, "language": "fr", "kind": SoloScreen}, id="touch"),
    pytest.param({"kind": SoloScreen}, id="mouse", marks=pytest.mark.full),
    pytest.param({"kind": SoloKeyboardScreen}, id="keyboard", marks=pytest.mark.full),
]


@pytest.mark.parametrize("hands", HANDS)
@pytest.mark.one_device
def test_the_tutorial_is_finished_and_leads_to_a_game(open_screen, hands):
    screen = open_screen(**hands)
    page = screen.page
    finish_tutorial(screen, Player(screen))

    # Six points for each of the four black discs that were there, and of the two captured.
    expect(page.locator(".score-row").first).to_contain_text(screen.text("tutorial.you"))
    expect(page.locator(".score-row .score")).to_have_text(["36", "30", "22"])
    expect(page.locator(".coach nav .passed")).to_have_count(7)
    screen.press("tutorial.score.play")
    expect(page.locator(".room.betting")).to_be_visible()


@pytest.mark.full
@pytest.mark.one_device
def test_a_lesson_explains_a_miss_and_a_fault_and_is_tried_again(open_screen, server):
    screen = open_screen(small=True, kind=SoloScreen, at=f"{server.url}/#/learn")
    player, dock = Player(screen), screen.page.locator(".dock")
    view = at_step(screen, "lean")

    player.bring_in_beside(lean_sites(view)[0][1])
    screen.end_gesture("hand.let_go")
    expect(dock).to_contain_text(screen.text("tutorial.advice.flat"))
    view = player.snap(screen.after(view))
    expect(dock).to_contain_text(screen.text("tutorial.advice.too_near"))
    expect(screen.control("tutorial.next")).to_have_count(0)

    screen.press("tutorial.retry")
    player.lean(screen.after(view))
    move_on(screen, "lean")
    screen.page.reload()
    at_step(screen, "snap")
    expect(screen.page.locator(".coach nav .passed")).to_have_count(1)


@pytest.mark.full
def test_a_lesson_and_a_sandbox_come_back_after_the_server_restarts(open_screen, server):
    lesson = open_screen(small=True, kind=SoloScreen, at=f"{server.url}/#/learn/capture")
    sandbox = open_screen(kind=SoloScreen, at=f"{server.url}/#/sandbox")
    sandbox.press("sandbox.red.minus", "radio")
    expect(sandbox.control("sandbox.undo")).to_be_enabled()
    at_step(lesson, "capture")
    codes = {screen: screen.code for screen in (lesson, sandbox)}
    server.kill()
    server.start()
    for screen, code in codes.items():
        expect(screen.page.locator(f'.room:not([data-code="{code}"])')).to_be_visible()
    assert at_step(lesson, "capture")["turn"]["duty"] == "lift"
    assert sandbox.shown()["red_face"] == "-"
