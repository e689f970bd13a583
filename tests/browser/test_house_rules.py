"""The house rules that were chosen reach the game, and every screen follows them."""

import re

import pytest
from playwright.sync_api import expect
from support.browser_friends import open_table
from support.companion import Phone

from polarity.rules.house_rules import HouseRules


def set_numbers(phone, **rules):
    """In a form of house rules that is still closed."""
    phone.activate(phone.page.locator(".house-rules summary"))
    for rule, value in rules.items():
        phone.page.get_by_label(phone.text(f"/setup.rules.{rule}")).fill(str(value))


def notice(screen):
    return screen.page.get_by_role("note").first.get_by_role("listitem")


@pytest.mark.one_device
def test_a_shared_screen_shows_the_rules_with_each_bet_and_on_the_rules_page(open_screen):
    screen = open_screen()
    page = screen.page
    screen.fill_seats(["Ada", "Bo", "Cy"], preset="original", discs=30, red="forgiving")
    page.get_by_label(screen.text("setup.rules.hand_cost")).fill("3")
    screen.press("setup.start")
    page.locator(".room").wait_for()
    chosen = HouseRules(discs=30, hand_cost=3, red="forgiving")
    assert HouseRules(**screen.view()["rules"]) == chosen
    for name in ("Ada", "Bo"):
        screen.press("bets.i_am", name=name)
        expect(notice(screen)).to_contain_text(["30 instead of 52", "3 instead of 2", "Only ends"])
        expect(page.locator(".worth dd").last).to_have_text("\N{MINUS SIGN}3")
        screen.bet("white", 5)

    screen.press("rules.open")
    rules = page.locator(".rules")
    expect(rules).to_contain_text("There are 30 magnetic discs")
    expect(rules).to_contain_text(re.compile(r"5 . 11 \+ 1 . 9 . 3 . 3 = 55"))
    expect(rules).to_contain_text("The red disc is put back")
    expect(rules).not_to_contain_text(re.compile("eliminates|has lost|two teams|{{"))


@pytest.mark.one_device
def test_away_from_a_table_the_rules_are_those_of_both_games_as_written(open_screen):
    screen = open_screen()
    screen.press("rules.open")
    for words in ("52 magnetic", "4, 5, or 6", "eliminates you", "= 58", "(5 each)"):
        expect(screen.page.locator(".rules")).to_contain_text(words)
    expect(screen.page.get_by_role("note")).to_have_count(0)


@pytest.mark.one_device
def test_a_default_follows_the_game_and_a_value_out_of_range_is_not_sent(open_screen):
    screen = open_screen()
    screen.fill_seats(["Ada", "Bo"], discs=38)
    bases = screen.page.get_by_label(screen.text("setup.rules.bases"))
    expect(bases).to_have_value("5")
    screen.choose_players(3)
    expect(bases).to_have_value("2")
    screen.choose_players(2)
    bases.fill("0")
    screen.activate(screen.page.locator(".house-rules summary"))
    screen.press("setup.start")
    expect(bases).to_be_visible()
    bases.fill("4")
    screen.press("setup.start")
    expect(screen.control("colour_title.white")).to_be_visible()
    expect(notice(screen)).to_contain_text(["38 instead of 52", "4 instead of 5"])
    assert screen.view()["deal"] == {"bases": 8, "hand": 15, "unused": 0}


def test_a_guest_sees_the_rules_in_the_lobby(open_screen):
    host = open_screen()
    open_table(host, "Ada", 3, last_round="finish")
    guest = open_screen(phone=True, language="fr", at=host.page.url)
    expect(notice(guest)).to_contain_text(["On finit le tour de table"])
    expect(guest.page.get_by_role("note").first).to_contain_text("on reprend son disque")


def test_a_real_table_deals_an_odd_base_and_its_guests_see_the_rules(open_screen):
    host = open_screen(phone=True, kind=Phone)
    host.set_up(["Ada"], players=3, discs=30)
    set_numbers(host, bases=3)
    expect(host.page.locator(".real-deal b")).to_have_text(["9", "7", "0"])
    host.deal()
    guest = open_screen(phone=True, language="fr", kind=Phone, at=host.page.url)
    expect(notice(guest)).to_contain_text(["30 au lieu de 52", "3 au lieu de 2"])
    for name, field, button in (("Bo", "names.yours", "join"), ("Cy", "lobby.add_name", "add")):
        guest.control(field, "textbox").fill(name)
        guest.tell(f"lobby.{button}")
    guest.press("/bets.i_am", name="Bo")
    expect(notice(guest)).to_have_count(2)
    guest.bet("white", 4)
    guest.bet_in_turn({"Cy": ("black", 6)})
    host.press("lobby.ready")
    host.bet("white", 5)
    host.press("next")
    odd = host.view()["odd_base"]
    host.sees(f"/bases.odd.{odd}")
    host.sees("bases.variant", **{"white": 4, "black": 4, odd: 5})


@pytest.mark.one_device
def test_the_calculator_scores_by_the_house_rules(open_screen, server):
    phone = open_screen(phone=True, kind=Phone, at=f"{server.url}/#/real/score")
    phone.activate(phone.page.get_by_role("radio", name=re.compile("^2, 4")))
    phone.fill_count(20, 19, {"White": 0, "Black": 4})
    phone.control("deal.discs", "spinbutton").fill("44")
    set_numbers(phone, bases=4, hand_cost=3)
    phone.press("sums.send")
    phone.shows_scores({"White": 20, "Black": 7})


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.one_device
def test_the_printed_sheet_follows_the_house_rules_on_one_page(open_screen, server, language):
    phone = open_screen(phone=True, language=language, kind=Phone, at=f"{server.url}/#/real/print")
    page = phone.page
    phone.control("deal.discs", "spinbutton").fill("40")
    set_numbers(phone, bases=3, hand_cost=4)
    choices = {"red": "forgiving", "played": "return", "capture": "choice", "elimination": "skip"}
    for rule, value in choices.items():
        page.get_by_label(phone.text(f"/setup.rules.{rule}.label")).select_option(value)
    sheet = page.locator(".real-paper")
    expect(sheet).to_contain_text(phone.text("/setup.rules.elimination.skip"))
    expect(sheet).to_contain_text(phone.text("/paper.under.red.forgiving.red"))
    expect(sheet).to_contain_text(phone.text("/paper.hand_for", hand=10, players=3))
    expect(sheet.locator("thead td").last).to_have_text("52")
    page.evaluate("document.fonts.ready")
    assert pages_of(page) == [1, 1]
    phone.press("/rules.editions.balanced.name", "radio")
    expect(sheet).to_contain_text(phone.text("/paper.column.price"))
    assert pages_of(page) == [1, 1]


def test_the_longest_rules_of_the_workshop_are_printed_on_one_page(open_screen, server):
    rules = "played=return&capture=choice&elimination=skip&last_round=finish&hand_cost=3"
    link = f"{server.url}/#/workshop?players=5&{rules}&bet_6=8&price_6=21&start_2=3&start_5=17"
    phone = open_screen(phone=True, language="fr", kind=Phone, at=link)
    phone.press("/workshop.use.print", "link")
    sheet = phone.page.locator(".real-paper")
    for words in ("0, 0 ou 21 points", "0, 3, 0, 0 et 17", "4, 5 ou 8"):
        expect(sheet).to_contain_text(words)
    expect(sheet.locator("thead td").last).to_have_text("55")
    phone.page.evaluate("document.fonts.ready")
    assert pages_of(phone.page) == [1, 1]


def pages_of(page):
    return [len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=f))) for f in ("A4", "Letter")]
