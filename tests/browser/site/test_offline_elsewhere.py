"""The offline copy in the browsers that Playwright does not drive."""

import pytest
from support.browser import PATIENCE
from support.browser_others import firefox, virtual_display, webkit
from support.browser_screen import read_locale
from support.browser_selenium import SeleniumScreen

TO_LOAD = 4 * PATIENCE  # Each wait takes in the whole start of the engine.


@pytest.mark.full
@pytest.mark.parametrize("start_browser", [firefox, webkit])
def test_a_game_starts_after_the_host_has_gone(host, start_browser):
    host.cache_control = "no-store"  # Only the site's own copy can then serve the second visit.
    with virtual_display() as environment, start_browser(environment) as driver:
        first_visit = SeleniumScreen(driver, host.url, TO_LOAD)
        assert first_visit.texts(".device-link span") == [read_locale("en")["site.device.ready"]]
        host.stop()
        driver.get("about:blank")
        screen = SeleniumScreen(driver, host.url, TO_LOAD)
        screen.press("home.quick")
        screen.until("return document.querySelector('.room.betting canvas')")
        assert screen.errors() == []
