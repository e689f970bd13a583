"""A designer changes the scoring, sees the figures move, shares the rules and plays them."""

import pytest
from playwright.sync_api import expect
from support.browser_friends import link_in


def figures(screen, name, column):
    table = screen.control(f"workshop.figures.{name}.title", "table")
    return table.locator(f".{column} b")


@pytest.mark.one_device
def test_rules_are_tried_shared_and_played(open_screen):
    screen = open_screen(phone=True)
    page = screen.page
    screen.press_in_more("home.workshop")
    screen.press("rules.editions.original.name", "radio")
    expect(page.locator(".figures").first).to_have_attribute("aria-busy", "false")
    as_written = figures(screen, "share", "original").all_inner_texts()
    expect(figures(screen, "share", "chosen")).to_have_text(as_written)

    for number in (5, 6):
        screen.control(f"setup.rules.price_{number}", "spinbutton").fill("60")
    screen.press("workshop.raise", what=screen.text("setup.rules.start_3"))
    # No lead in a colour makes up for such a price.
    expect(figures(screen, "share", "chosen")).to_have_text(["100%", "0%", "0%"])
    expect(figures(screen, "share", "original")).to_have_text(as_written)
    expect(page.locator(".glance .chosen").first).to_have_text("4")
    expect(page.locator(".glance")).to_be_in_viewport()

    link = link_in(screen, "workshop.use.link")
    assert link.endswith("#/workshop?players=3&price_5=60&price_6=60&start_3=1")
    page.reload()
    screen.press("workshop.use.play", "link")
    expect(screen.control("setup.rules.price_6", "spinbutton")).to_have_value("60")
    screen.press("setup.start")
    expect(page.locator(".bet .rules-notice li")).to_contain_text(["60", "60", "1 instead of 0"])


def test_what_cannot_be_used_or_shown_is_said(open_screen, server):
    link = f"{server.url}/#/workshop?players=5&price_6=<b>&last_round=finish"
    screen = open_screen(language="fr", at=link)
    page = screen.page
    expect(page.get_by_role("main").get_by_role("alert")).to_contain_text("price_6=<b>")
    expect(page.locator(".bench .caveat")).to_have_text(screen.text("workshop.limits.unseen"))
    expect(figures(screen, "seats", "chosen")).to_have_count(5)

    price = screen.control("setup.rules.price_6", "spinbutton")
    price.fill("59")
    price.fill("61")
    expect(page.locator(".out-of-range:visible")).to_have_count(1)
    screen.press("rules.editions.original.name", "radio")
    expect(page.locator(".out-of-range:visible")).to_have_count(0)
    expect(page.locator(".caveat")).to_have_count(0)
    page.go_back()
    expect(price).to_have_value("59")
