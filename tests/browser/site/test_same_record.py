"""One seed gives one game on the site, whatever the browser, and a server opens its record."""

import time

import pytest
from support.browser import DESKTOP, PATIENCE
from support.browser_others import firefox, virtual_display, webkit
from support.browser_site import Site, client_of
from support.rooms import Table

pytestmark = pytest.mark.full


def record_of_a_short_game(client):
    """Between bots, whose hands tremble. A person's bet would race with theirs in the log."""
    table = Table(client, set="thin", rules={"discs": 15}).seat(people=0)
    deadline = time.monotonic() + 10 * PATIENCE / 1000
    while table.view()["phase"] != "over":
        assert time.monotonic() < deadline
        time.sleep(1)  # Asking more often would slow the game.
    return client.get(f"{table.path}/record").raise_for_status()


def record_in(start_browser, site):
    with virtual_display() as environment, start_browser(environment) as driver:
        driver.get(site.host.url)
        site.follow(driver)
        return record_of_a_short_game(site.client())


def test_a_short_game_has_the_same_record_in_three_browsers(browser, site_folder, client):
    errors = []
    with Site(site_folder) as site:
        screen = site.open(browser, site.url, errors, DESKTOP)
        record = record_of_a_short_game(client_of(screen.page))
        screen.close()
        assert errors == []
        assert sum("outcome" in entry for entry in record.json()["log"]) >= 7
        for other in (webkit, firefox):
            assert record_in(other, site).json() == record.json(), other.__name__

    code = client.post("/api/records", content=record.content).json()["code"]
    assert client.get(f"/api/rooms/{code}/record").text == record.text
