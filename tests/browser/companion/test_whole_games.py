"""Whole games with a real set, on one phone or on one each."""

import re

import pytest
from playwright.sync_api import expect
from support.browser_companion import AUTHORS_BETS, AUTHORS_HANDS, AUTHORS_SCORES, NAMES
from support.command import run


@pytest.mark.one_device
def test_the_authors_example_in_french_on_one_phone(open_phone, capsys):
    phone = open_phone(language="fr")
    page = phone.page
    phone.set_up(NAMES)
    expect(page.locator(".real-deal b")).to_have_text(["6", "15", "1"])
    phone.deal()
    phone.bet_in_turn(AUTHORS_BETS)
    first = phone.view()["drawn"]
    phone.sees("first.title", name=NAMES[first])
    phone.start(face="minus")
    phone.shows_turn(NAMES[first], "black")
    assert phone.taps <= 20
    phone.tell("play.next")
    phone.shows_turn(NAMES[(first + 1) % 3], "white")

    phone.press("play.end")
    expect(phone.hand("Claude")).to_have_value("")
    phone.fill_count(1, 9, AUTHORS_HANDS)
    phone.press("count.send")
    phone.sees("refused.bad_count_tower_of_one")
    page.reload()
    expect(phone.hand("Isabelle")).to_have_value("5")
    phone.towers("white").fill("11")
    phone.press("count.send")

    phone.reveal(NAMES)
    expect(page.get_by_role("heading", level=1)).to_have_text(re.compile("^Philippe l.emporte$"))
    phone.shows_scores(AUTHORS_SCORES)
    expect(page.locator(".sum").first).to_contain_text(re.compile(r"4 . 11 blancs \+ 2 . 9 noirs"))
    other_bets = page.get_by_role("row", name="Isabelle").get_by_role("cell")
    expect(other_bets).to_have_text(["52", "54", "56", "48", "46", "44"])
    sheet = phone.download("result.sheet")
    scored = run(capsys, "score", sheet, "--white", 11, "--black", 9, "--json")
    assert scored.json() == phone.view()["result"]

    phone.press("/score.rematch")
    phone.bet_in_turn(dict.fromkeys(NAMES, ("white", 4)))
    phone.start("none")
    expect(phone.control("play.next")).to_have_count(0)
    phone.press("play.end")
    phone.fill_count(4, 0, {"Philippe": 1, "Isabelle": 1, "Claude": 2})
    phone.press("count.send")
    phone.press("count.early.end")
    phone.reveal(NAMES)
    phone.sees("result.tie_shared", names="Philippe et Isabelle", score=14)
    wins = phone.control("result.evening", "list").get_by_role("listitem")
    expect(wins).to_have_text(["Philippe 2", "Isabelle 1", "Claude 0"])


def test_five_phones_through_an_elimination_an_undo_and_a_restart(open_phone, server):
    host = open_phone()
    host.set_up(["Ada"], players=5)
    host.deal()
    expect(host.page.locator(".qr")).to_be_visible()
    link = host.control("/invite.link", "textbox").input_value()
    phones = {"Ada": host}
    for name in ("Cy", "Ben", "Di", "=1+1"):
        phones[name] = open_phone(link)
        phones[name].control("names.yours", "textbox").fill(name)
        phones[name].tell("lobby.join")
    assert not any(each.page.evaluate("isSecureContext") for each in phones.values())
    host.tell("lobby.up", name="Ben")
    host.press("lobby.ready")
    names = ["Ada", "Ben", "Cy", "Di", "=1+1"]
    for name in names:
        phones[name].bet("black" if name == "Cy" else "white", 5)

    def all_show(step, colour):
        for each in phones.values():
            each.shows_turn(order[step], colour)

    first = host.start("faults")["drawn"]
    order = names[first:] + names[:first]
    all_show(0, "white")
    host.sees("play.may_sleep")
    phones["Ben"].press("play.fault")
    phones["Ben"].press("fault.kind.touched")
    one_disc = host.text("fault.singles_one", count=1)
    phones["Ben"].tell("fault.with_played", what=one_disc)
    phones["Cy"].tell("play.captured", size=2)

    def red_fault(teller):
        teller.press("play.fault")
        teller.press("fault.kind.red")
        assert teller.tell("fault.only_played")["players"][names.index(order[1])]["eliminated"]

    red_fault(phones["Di"])
    all_show(2, "white")
    host.sees("/events.colours_stuck")
    host.tell("undo.label", what=host.text("undo.fault", name=order[1]))
    all_show(1, "black")
    host.tell("play.leaned")
    host.tell("undo.label", what=host.text("undo.leaned", name=order[1]))
    red_fault(phones["Ben"])

    server.kill()
    for each in phones.values():
        each.sees("offline")
    server.start()
    phones["Cy"].tell("play.leaned")
    all_show(3, "black")
    phones["Cy"].press("peek.open")
    expect(phones["Cy"].page.get_by_role("button", name="I am")).to_have_count(1)
    phones["Cy"].press("/bets.i_am", name="Cy")
    expect(phones["Cy"].page.get_by_role("dialog")).to_contain_text("5 black")
    phones["Cy"].press("peek.hide")

    host.press("menu.open")
    host.activate(host.page.get_by_role("button", name="Di", exact=True))
    counter = phones["Di"]
    counter.press("play.end")
    expect(counter.towers("black")).to_have_value("2")
    expect(counter.hand(order[2])).to_have_value("7")
    expect(counter.hand(order[1])).to_be_disabled()
    counter.hand(order[0]).fill("0")
    result = counter.tell("count.send")["result"]
    scores = {player["name"]: player["score"] for player in result["players"]}
    hands = dict(zip(order, [0, None, 7, 8, 8], strict=True))
    assert scores == {
        name: None if hand is None else (10 if name == "Cy" else 2) - 2 * hand
        for name, hand in hands.items()
    }
    host.reveal(names)
    for each in (host, phones["=1+1"]):
        each.sees("/score.wins_one", names=result["winners"][0])
    host.press("/score.rematch")
    phones["=1+1"].sees("/bets.title", name="=1+1")


def test_guests_share_a_phone_and_a_freed_seat_does_not_spoil_the_rematch(phone):
    def add(name):
        phone.control("lobby.add_name", "textbox").fill(name)
        phone.press("lobby.add")
        expect(phone.page.get_by_role("listitem").filter(has_text=name)).to_contain_text("phone")

    phone.set_up(NAMES[:1], players=3)
    phone.deal()
    add("Izzy")
    phone.tell("lobby.remove", name="Izzy")
    for name in NAMES[1:]:
        add(name)
    phone.press("lobby.ready")
    phone.bet_in_turn(AUTHORS_BETS)
    phone.start()
    phone.press("play.end")
    phone.fill_count(11, 9, AUTHORS_HANDS)
    phone.press("count.send")
    phone.reveal(NAMES)
    phone.shows_scores(AUTHORS_SCORES)
    phone.press("/score.rematch")
    phone.sees("/bets.pass", name="Philippe")
