"""The workshop on the static site, where it must not wait for the physics."""

import pytest
from playwright.sync_api import expect
from support.static_host import missing

from polarity.analysis.workshop.appraisal import appraise_rules
from polarity.rules.editions import rules_chosen


@pytest.mark.full
def test_the_workshop_gives_a_servers_figures_without_numpy(visit, host):
    host.spoilt = {"engine/numpy-*": missing}
    visitor = visit("#/workshop?players=5")
    visitor.press("rules.editions.balanced.name", "radio")
    found = appraise_rules(rules_chosen({"preset": "balanced"}, 5), 5)
    expect(visitor.page.locator(".glance")).to_have_attribute("aria-busy", "false")
    seats = visitor.control("workshop.figures.seats.title", "table").locator(".chosen b")
    expect(seats).to_have_count(5)
    shown = [int(text.rstrip("%")) / 100 for text in seats.all_inner_texts()]
    assert shown == pytest.approx([each.value for each in found.positions], abs=0.0051)
