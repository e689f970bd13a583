"""The form that sets up a game on one screen."""

import pytest
from playwright.sync_api import expect
from support.browser_refusals import is_refused


@pytest.mark.one_device
def test_refusals_point_at_their_field_and_the_rules_can_be_reset(open_screen):
    screen = open_screen(small=True)
    screen.fill_seats(["Tesla", None, None])
    second = screen.control("setup.name_of", "textbox", number=2)
    expect(second).to_have_attribute("placeholder", "Gauss")
    second.fill("tesla")
    screen.set_rules(discs=8)
    screen.press("setup.start")
    discs = screen.control("setup.rules.discs", "spinbutton")
    is_refused(discs, screen.text("errors.too_few_discs"))

    screen.press("setup.reset_rules")
    expect(discs).to_have_value("52")
    expect(screen.page.locator(".refused")).to_have_count(0)
    screen.press("setup.start")
    is_refused(second, screen.text("errors.name_taken"))


@pytest.mark.one_device
def test_the_difficulty_and_the_clock_are_kept_and_reach_the_room(open_screen):
    screen = open_screen(small=True)
    screen.fill_seats(["Ada", "Bo", "Cy"])
    screen.press("setup.difficulty.by_feel.name", "radio")
    screen.page.get_by_label(screen.text("setup.clock.label")).select_option("60")
    screen.page.reload()
    screen.press("setup.start")
    screen.page.wait_for_url("**/room/*")
    view = screen.view()
    assert (view["aids"], view["by_feel"], view["clock"]) == (False, True, 60)
