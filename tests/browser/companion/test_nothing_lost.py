"""Going back, changing one's mind and losing the network at a real table."""

import pytest
from playwright.sync_api import expect
from support.browser_companion import AUTHORS_BETS, AUTHORS_HANDS, NAMES, after_the_bets


@pytest.mark.one_device
def test_back_goes_back_one_step_of_the_set_up(phone):
    page = phone.page
    phone.set_up(NAMES)
    page.go_back()
    expect(phone.control("/setup.name_of", "textbox", number=1)).to_have_value(NAMES[0])
    page.go_forward()
    page.reload()
    phone.deal()
    phone.bet_in_turn(AUTHORS_BETS)
    phone.press("next")
    phone.press("bases.done")
    page.reload()
    phone.sees("red.title")
    page.go_back()
    expect(phone.control("bases.title", "heading")).to_be_focused()
    phone.press("back")
    phone.sees("first.locked")
    phone.start()
    expect(page.get_by_role("heading", level=1)).to_be_focused()
    page.wait_for_function("() => history.state === null")
    page.go_back()
    phone.sees("names.title")


@pytest.mark.one_device
def test_a_bet_on_a_shared_phone_can_be_changed_until_the_last_is_in(phone):
    phone.set_up(NAMES)
    phone.deal()
    phone.bet_in_turn({"Philippe": ("black", 6), "Isabelle": ("black", 6)})
    phone.press("bets.change_of", name="Isabelle")
    phone.press("/bets.i_am", name="Isabelle")
    expect(phone.page.get_by_role("radio", checked=True)).to_have_count(0)
    phone.press("bets.keep")
    phone.press("bets.change_of", name="Philippe")
    phone.bet_in_turn({"Philippe": ("white", 4), "Claude": ("white", 5)})
    phone.start()
    phone.press("play.end")
    phone.fill_count(11, 9, AUTHORS_HANDS)
    players = phone.tell("count.send")["players"]
    assert {p["name"]: (p["bet"]["colour"], p["bet"]["number"]) for p in players} == AUTHORS_BETS

    phone.press("/score.reveal", name="Philippe")
    phone.page.reload()
    expect(phone.page.locator(".score-bet")).to_have_count(1)


@pytest.mark.one_device
def test_a_played_disc_that_leaned_during_a_fault_leaves_the_hand(phone):
    after_the_bets(phone)
    first = phone.start("faults")["drawn"]
    phone.press("play.fault")
    phone.press("fault.kind.touched")
    phone.press("fault.without_played", what=phone.text("fault.singles_other", count=2))
    expect(phone.control("fault.played", "group")).to_be_focused()
    view = phone.tell("fault.place.leaning")
    assert view["players"][first]["hand"] == 14
    assert view["companion"]["mat"]["singles"] == 6 - 2 + 1


@pytest.mark.one_device
def test_undo_keeps_the_warning_that_turns_were_not_told(phone):
    after_the_bets(phone)
    first = phone.start("faults")["drawn"]
    phone.tell("play.leaned")
    phone.press("menu.open")
    phone.tell("track.none.name", "radio")
    phone.tell("track.faults.name", "radio")
    phone.press("/common.close")
    phone.sees("play.gaps")
    phone.tell("undo.label", what=phone.text("undo.leaned", name=NAMES[first]))
    phone.sees("play.gaps")


def test_a_tap_made_offline_says_so_and_counts_once_the_network_is_back(phone):
    after_the_bets(phone)
    first = phone.start()["drawn"]
    phone.page.context.set_offline(True)
    phone.press("play.next")
    phone.sees("unanswered")
    phone.page.context.set_offline(False)
    phone.sees("told.next", name=NAMES[first])
    expect(phone.page.locator(".real-offline")).to_have_count(0)
    assert phone.view()["turn"]["number"] == 2
