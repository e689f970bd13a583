"""The coach's review, and playing a turn again."""

import pytest
from playwright.sync_api import expect
from support.browser_axe import serious_findings
from support.rooms import Table


def thrown_away(client):
    """The first player drops a disc on the red one, and the second resigns."""
    table = Table(client, rules={"discs": 15}).seat(tremor=0).start()
    seat = table.view()["turn"]["seat"]
    view = table.act(seat, "play", path=[[10, 0, 0, 20, 0, 0]])
    table.act(view["turn"]["seat"], "resign")
    return table, table.view()["players"][seat]["name"]


@pytest.mark.one_device
def test_a_costly_turn_is_explained_and_played_again(open_screen, server, client):
    table, name = thrown_away(client)
    screen = open_screen(phone=True, language="fr")
    page = screen.page
    page.evaluate(f"location.hash = '#/replay/{table.code}'")
    screen.activate(page.get_by_text(screen.text("replay.notes.review")))
    costly = page.locator(".replay-points [aria-expanded]")
    expect(costly).to_contain_text(name)
    expect(page.locator("progress")).to_have_count(0)
    screen.activate(costly)
    expect(page.locator(".review-turn")).to_contain_text("Mieux")
    expect(screen.control("replay.review.retry", "link")).to_be_in_viewport()
    assert serious_findings(page) == []
    screen.press("replay.review.watch")
    expect(page.locator("main")).to_have_attribute("data-step", "1")

    screen.press("replay.review.retry", "link")
    expect(page.locator(".dock.yours")).to_contain_text(name)
    expect(page.locator(".aids-moves button")).to_have_count(1)
    page.reload()
    screen.resign(name)
    screen.press("play.retry.again")
    expect(page.locator(".dock.yours")).to_contain_text(name)
    page.go_back()
    expect(costly).to_contain_text(name)


@pytest.mark.one_device
def test_a_real_table_gets_a_chart_and_is_told_why_it_gets_no_more(open_screen, server, client):
    table = Table(client, mode="companion").seat().bet()
    table.act(None, "track", level="faults")
    table.act(None, "place_red", face="+")
    table.act(None, "leaned")
    table.act(None, "finish", white=11, black=9, hands=[0, 5, 3])
    screen = open_screen(small=True, at=f"{server.url}/#/review/{table.code}")
    notes = screen.page.locator(".replay-notes")
    expect(notes).to_contain_text(screen.text("replay.review.lacks.poses"))
    expect(notes.locator("polyline")).to_have_count(3)


def test_a_review_goes_on_after_a_lost_request(open_screen, server, client):
    table, name = thrown_away(client)
    screen = open_screen(small=True)
    screen.page.route("**/review/1", lambda route: route.abort(), times=1)
    screen.page.evaluate(f"location.hash = '#/review/{table.code}'")
    screen.press("replay.review.resume")
    expect(screen.page.locator(".replay-points")).to_contain_text(f"A poor choice by {name}")
