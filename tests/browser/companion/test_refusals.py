"""A refusal says what to correct, beside the field, which takes the focus."""

import pytest
from playwright.sync_api import expect
from support.browser_companion import AUTHORS_HANDS, NAMES, in_play, phone_at
from support.browser_refusals import is_refused


@pytest.mark.one_device
def test_the_set_up_goes_back_to_the_name_and_stays_at_the_discs(phone):
    phone.set_up(["Ada", "Bo", "ada"], discs=8)
    phone.press("deal.done")
    discs = phone.control("deal.discs", "spinbutton")
    is_refused(discs, phone.text("/errors.too_few_discs"))
    discs.fill("52")
    phone.press("deal.done")
    name = phone.control("/setup.name_of", "textbox", number=3)
    is_refused(name, phone.text("/errors.name_taken"))
    name.fill("Cy")
    phone.press("next")
    phone.deal()


@pytest.mark.one_device
def test_a_lone_disc_is_no_group(open_phone, server, client):
    table = in_play(client)
    phone = phone_at(open_phone, server, table, *table.tokens)
    for key in ("play.fault", "fault.kind.touched", "fault.several"):
        phone.press(key)
    group = phone.control("fault.form.group", "spinbutton", number=1)
    group.fill("1")
    phone.press("fault.form.send")
    is_refused(group, phone.text("fault.form.lone_disc"))
    group.fill("2")
    assert phone.tell("fault.form.send")["turn"]["duty"] == "lift"


@pytest.mark.one_device
def test_the_calculator_points_at_each_mistake_and_forgets_it_when_cleared(phone):
    phone.press_in_more("/home.calculator")
    for number, name in enumerate(NAMES, 1):
        phone.control("/setup.name_of", "textbox", number=number).fill(name)
    phone.fill_count(11, 1, AUTHORS_HANDS)
    bets = [phone.control("sums.bet_of", "combobox", name=name) for name in NAMES]
    for bet in bets[:2]:
        bet.select_option("4 white")
    phone.press("sums.send")
    is_refused(phone.towers("black"), phone.text("refused.bad_count_tower_of_one"))
    phone.towers("black").fill("9")
    phone.press("sums.send")
    is_refused(bets[2], phone.text("refused.bad_count_bet"))
    phone.press("sums.clear")
    expect(phone.page.locator(".refused")).to_have_count(0)
