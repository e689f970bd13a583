"""The three editions are one tap apart wherever a game is set up, and every screen follows them."""

import re

import pytest
from playwright.sync_api import expect
from support.browser_friends import open_table
from support.browser_seats import at_the_table
from support.companion import Phone
from support.rooms import Table, lean_beside_a_base

from polarity.rules.editions import rules_chosen


def edition(screen, name):
    label = screen.text(f"{'/' if isinstance(screen, Phone) else ''}rules.editions.{name}.name")
    return screen.page.get_by_role("radio", name=label, exact=True)


def test_play_now_is_clean_and_its_bet_offers_the_others(screen):
    screen.press("home.quick")
    expect(edition(screen, "clean")).to_be_checked()
    assert screen.view()["edition"] == "clean"

    screen.activate(edition(screen, "balanced"))
    screen.shown(lambda view: view["edition"] == "balanced")
    screen.activate(screen.page.get_by_role("radio", name=re.compile("^6 ")))
    price = rules_chosen({"preset": "balanced"}, 3).price_6
    expect(screen.page.locator(".worth dd").last).to_have_text(f"\N{MINUS SIGN}{price}")

    screen.activate(edition(screen, "original"))
    screen.shown(lambda view: view["edition"] == "original")
    expect(screen.page.locator(".worth dd")).to_have_count(3)
    screen.press("common.home", "link")
    screen.press_in_more("home.play")
    expect(edition(screen, "original")).to_be_checked()


def test_a_priced_bet_shows_its_button_on_a_small_phone(open_screen):
    screen = open_screen(language="fr")
    screen.press("home.quick")
    screen.activate(edition(screen, "balanced"))
    expect(screen.page.locator(".worth dd")).to_have_count(4)
    for width, height in ((360, 640), (640, 360)):
        screen.page.set_viewport_size({"width": width, "height": height})
        expect(screen.control("bets.confirm")).to_be_in_viewport(ratio=0.99)


def test_a_lobby_changes_its_edition_with_its_size_and_goes_back_to_the_original(screen):
    open_table(screen, "Ada", 5)
    notice = screen.page.locator(".rules-notice")
    expect(notice).to_contain_text("Clean edition. Whoever captures")
    screen.press("lobby.settings")
    screen.activate(edition(screen, "balanced"))
    screen.press("lobby.apply")
    expect(notice).to_contain_text("Balanced edition.")

    screen.press("lobby.settings")
    screen.choose_players(3)
    screen.press("lobby.apply")
    expect(screen.page.locator("dialog")).to_have_count(0)
    assert (screen.view()["seats"], screen.view()["edition"]) == (3, "balanced")

    screen.press("lobby.settings")
    screen.activate(edition(screen, "original"))
    screen.press("lobby.apply")
    expect(notice).to_have_count(0)


def test_a_screen_is_told_of_its_last_round(open_screen, server, client):
    table = Table(client, rules={"last_round": "finish", "discs": 9}).seat().start()
    view = table.view()
    table.act(view["turn"]["seat"], "play", path=[[40, *lean_beside_a_base(view).values()]])
    screen = at_the_table(open_screen, server, table)
    expect(screen.page.locator(".banners")).to_contain_text(screen.text("events.last_round"))


def test_a_costly_pass_says_so_before_and_after(screen):
    view = screen.start_with_people(["Ada", "Bo", "Cy"])
    screen.press("moves.title")
    expect(screen.page.locator("dialog")).to_contain_text(screen.text("moves.pass.costly"))
    screen.press("moves.pass.label")
    assert sorted(player["hand"] for player in screen.after(view)["players"]) == [14, 15, 16]
    expect(screen.page.locator(".banners")).to_contain_text(screen.text("events.to_hand_one"))


def test_a_real_table_is_told_of_its_last_round(open_screen, server, client):
    table = Table(client, mode="companion", rules={"last_round": "finish", "discs": 9})
    table.seat().bet().act(None, "track", level="faults")
    table.act(None, "place_red")
    phone = at_the_table(open_screen, server, table, phone=True, kind=Phone)
    expect(phone.page.locator(".real-news")).to_have_count(1)
    table.act(None, "leaned")
    phone.sees("/events.last_round")


def test_the_calculator_asks_who_began_when_that_counts(open_screen, server):
    link = f"{server.url}/#/workshop?players=3&price_6=4&start_2=1&start_3=3"
    phone = open_screen(phone=True, kind=Phone, at=link)
    page = phone.page
    phone.press("/home.calculator", "link")
    for seat, (name, bet) in enumerate({"Ada": "0", "Bo": "5", "Cy": "1"}.items()):
        page.locator(f"[name=name-{seat}]").fill(name)
        page.locator(f"[name=bet-{seat}]").select_option(bet)
    phone.fill_count(11, 9, {"Ada": 0, "Bo": 5, "Cy": 3})
    phone.press("sums.send")
    first = page.locator("[name=first]")
    expect(first).to_have_accessible_description(phone.text("refused.bad_count_first"))
    first.select_option(label="Bo")
    phone.press("sums.send")
    # The author's 62, 44 and 58. Bo pays 4 for his 6, Cy plays second and Ada third.
    phone.shows_scores({"Ada": 65, "Cy": 59, "Bo": 40})


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_sheet_the_rules_and_the_lesson_follow_the_companion(open_screen, server, language):
    phone = open_screen(phone=True, language=language, kind=Phone, at=f"{server.url}/#/real/print")
    page = phone.page
    expect(edition(phone, "original")).to_be_checked()
    phone.activate(edition(phone, "balanced"))
    three, five = (rules_chosen({"preset": "balanced"}, players) for players in (3, 5))
    for rules in (three, five):
        expect(page.locator(".real-changes")).to_contain_text(f" {rules.price_6} points")
    score = 58 - three.price_5 + three.start_1
    expect(page.locator(".real-paper thead td").last).to_have_text(str(score))
    columns = page.locator(".real-paper thead th").count()
    expect(page.locator(".real-paper thead td")).to_have_count(columns)
    page.evaluate("document.fonts.ready")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1

    phone.press("/rules.open")
    expect(page.locator(".rules")).to_contain_text(f"= {score}.")
    phone.press("/rules.teach", "link")
    expect(page.locator(".lesson")).to_contain_text(phone.text("/rules.editions.balanced.title"))
