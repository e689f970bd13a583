"""The calculator, and the sheet for playing with no phone."""

import inspect
import re

import pytest
from support.browser_companion import (
    AUTHORS_BETS,
    AUTHORS_HANDS,
    AUTHORS_SCORES,
    NAMES,
)
from support.browser_screen import read_locale

from polarity.rules import final_count


@pytest.mark.one_device
def test_the_calculator_explains_a_tie(phone):
    phone.press_in_more("/home.calculator")
    for number, name in enumerate(NAMES, 1):
        phone.control("/setup.name_of", "textbox", number=number).fill(name)
    phone.fill_count(11, 9, AUTHORS_HANDS)
    phone.press("sums.send")
    phone.sees("refused.bad_count_bet")
    for name, (colour, number) in AUTHORS_BETS.items():
        phone.control("sums.bet_of", "combobox", name=name).select_option(f"{number} {colour}")
    phone.press("sums.send")
    phone.shows_scores(AUTHORS_SCORES)

    phone.hand("Claude").fill("1")
    phone.shows_scores({})
    phone.press("sums.send")
    phone.sees("result.tie_broken", names="Philippe and Claude", score=62, hands="0 and 1")

    phone.activate(phone.page.get_by_role("radio", name=re.compile("^2, 4")))
    phone.press("sums.send")
    phone.shows_scores({"White": 11, "Black": 4})


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.one_device
def test_the_summary_prints_on_one_page(open_phone, language):
    phone = open_phone(language=language)
    phone.press_in_more("/home.companion")
    phone.press("print", "link")
    phone.sees("/paper.slips")
    phone.page.evaluate("document.fonts.ready")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", phone.page.pdf(format=paper))) == 1


def test_every_impossible_count_has_its_reason():
    kinds = re.findall(r'ImpossibleGameError\(\s*"(\w+)"', inspect.getsource(final_count))
    assert "two_empty" in kinds
    assert {f"companion.refused.bad_count_{kind}" for kind in kinds} <= read_locale("fr").keys()
