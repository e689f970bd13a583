"""The lesson for a group round one phone."""

import pytest
from playwright.sync_api import expect
from support.browser_axe import serious_findings
from support.browser_fit import WINDOWS, Inspector
from support.browser_lesson import STEPS, at_step, go_through_lesson
from support.companion import Phone
from support.rooms import Table

HIGHEST = "canvas => Math.max(...canvas.discs().map((centre) => centre[2]))"
DRAWN = "() => [...document.querySelectorAll('canvas')].every((canvas) => canvas.discs?.().length)"


@pytest.mark.one_device
def test_a_table_goes_through_the_lesson_to_a_short_forgiving_game(open_screen):
    phone = open_screen(phone=True, language="fr", kind=Phone)
    phone.press_in_more("/home.companion")
    phone.control("/setup.name_of", "textbox", number=1).fill("Anne")
    go_through_lesson(phone, practise=True)
    phone.control("/bets.i_am", name="Anne").wait_for()
    view = phone.view()
    assert (view["mode"], view["rules"]["red"]) == ("companion", "forgiving")
    assert [player["hand"] for player in view["players"]] == [3, 3, 3]


@pytest.mark.one_device
def test_a_demonstration_loops_or_is_two_stills(open_screen, server):
    screen = open_screen(small=True, at=f"{server.url}/#/teach/miss")
    page, pictures = screen.page, screen.page.locator("canvas[data-moving=false]")
    expect(pictures).to_have_count(2)
    page.wait_for_function(DRAWN)
    held, fallen = (picture.evaluate(HIGHEST) for picture in page.locator("canvas").all())
    assert fallen < 4 < 8 < held
    assert serious_findings(page) == []

    screen.press("rules.movie.play")
    expect(page.locator("canvas")).to_have_count(1)
    for height in ("> 30", "< 4", "> 30"):
        page.wait_for_function(f"() => ({HIGHEST})(document.querySelector('canvas')) {height}")


@pytest.mark.one_device
def test_the_lesson_follows_a_games_rules_and_leads_back_to_it(open_screen, server, client):
    table = Table(client, 4, mode="companion", rules={"red": "forgiving"}).seat()
    screen = open_screen(small=True, at=f"{server.url}/#/real/room/{table.code}")
    page = screen.page
    page.locator("main[data-version]").wait_for()
    screen.press("rules.open")
    screen.press("rules.teach", "link")
    words = page.locator(".lesson-words")
    expect(words).to_contain_text(screen.text("lesson.base.text.goal"))
    page.goto(f"{server.url}/#/teach/red/{table.code}")
    expect(words).to_have_text(screen.text("lesson.under.red.forgiving.text.red"))
    page.keyboard.press("ArrowRight")
    expect(page.locator(".lesson-scores b")).to_have_text(["7", "3"])
    page.go_back()
    page.reload()
    at_step(screen, "red")
    screen.press("lesson.leave", "link")
    page.wait_for_url(f"**/real/room/{table.code}")


def test_a_demonstration_that_did_not_arrive_can_be_asked_for_again(open_screen):
    screen = open_screen(small=True)
    screen.page.route("**/api/lesson/*", lambda route: route.abort())
    screen.page.evaluate("location.hash = '#/teach/lean'")
    expect(screen.page.locator(".lesson [role=alert]")).to_be_visible()
    screen.page.unroute("**/api/lesson/*")
    screen.press("lesson.again")
    at_step(screen, "lean")


@pytest.mark.parametrize(
    "steps", [("goal", "bet", "practice"), pytest.param(STEPS, marks=pytest.mark.full)]
)
def test_a_step_fits_every_window_in_french(open_screen, server, steps):
    screen = open_screen(small=True, language="fr")
    inspector = Inspector(screen.page)
    for step in steps:
        screen.page.goto(f"{server.url}/#/teach/{step}")
        at_step(screen, step)
        misfits = {f"{step} in {window}": inspector.misfits(window) for window in WINDOWS}
        assert {where: found for where, found in misfits.items() if found} == {}
