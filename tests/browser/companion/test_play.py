"""Following a game on a real set: its secrets, turns, faults and rulings."""

import pytest
from playwright.sync_api import expect
from support.browser_companion import NAMES, after_the_bets
from support.browser_taps import PAUSED


def hands_from(seat, view):
    players = view["players"]
    return [player["hand"] for player in players[seat:] + players[:seat]]


def test_a_bet_shows_only_to_whoever_asks_for_their_own(open_phone):
    def pages_after(*first_bet):
        phone = open_phone()
        page, pages = phone.page, []

        def note(key, **values):
            phone.sees(key, **values)
            expect(page.get_by_role("radio", checked=True)).to_have_count(0)
            expect(page.locator(PAUSED)).to_have_count(0)
            pages.append(page.locator("main").aria_snapshot())

        phone.set_up(NAMES)
        phone.deal()
        phone.bet_in_turn({"Philippe": first_bet})
        note("/bets.pass", name="Isabelle")
        page.go_back()
        phone.sees("names.title")
        page.go_forward()
        note("/bets.pass", name="Isabelle")
        phone.press("/bets.i_am", name="Isabelle")
        note("/bets.title", name="Isabelle")
        phone.bet("white", 5)
        phone.bet_in_turn({"Claude": ("white", 5)})
        phone.start()

        bet = "{1} {0}".format(*first_bet)
        phone.press("peek.open")
        phone.sees("peek.who")
        expect(page.locator(PAUSED)).to_have_count(0)
        pages.append(page.get_by_role("dialog").aria_snapshot())
        phone.press("/bets.i_am", name="Philippe")
        expect(page.get_by_role("dialog")).to_contain_text(bet)
        page.go_back()
        page.go_forward()
        phone.sees("play.next")
        expect(page.locator("main")).not_to_contain_text(bet)
        return pages

    assert pages_after("white", 4) == pages_after("black", 6)


@pytest.mark.one_device
def test_faults_keep_the_hands_and_towers_until_a_hand_is_empty(phone):
    after_the_bets(phone, discs=12, capture="choice")
    first = phone.start("faults")["drawn"]
    phone.press("play.fault")
    phone.press("fault.kind.touched")
    phone.press("fault.without_played", what=phone.text("fault.singles_other", count=3))
    phone.tell("fault.place.in_hand")
    assert phone.tell("play.captured_as", size=3, colour="white")["towers"]["white"] == 3

    phone.press("play.fault")
    phone.press("fault.kind.fell")
    phone.press("fault.several")
    phone.press("fault.kind.out", "checkbox")
    phone.control("fault.form.group", "spinbutton", number=1).fill("4")
    phone.press("fault.form.send")
    refusal = phone.page.get_by_role("dialog").locator(".refused")
    expect(refusal).to_have_text(phone.text("fault.form.too_many", most=3))
    phone.control("fault.form.group", "spinbutton", number=1).fill("2")
    phone.page.get_by_label("White tower of 3").select_option("hand")
    view = phone.tell("fault.form.send")
    assert (hands_from(first, view), view["last"]["faults"]) == ([2, 5, 2], ["fell", "out"])

    phone.press("play.fault")
    phone.press("fault.kind.snapped")
    view = phone.tell("fault.held", what=phone.text("fault.group", size=2))
    assert hands_from(first, view) == [2, 5, 4]
    for _ in range(4):
        phone.tell("play.leaned")
    phone.sees("/score.ending.empty_hand")
    expect(phone.hand(NAMES[first])).to_have_value("0")
    phone.tell("undo.label", what=phone.text("undo.leaned", name=NAMES[first]))
    phone.shows_turn(NAMES[first], "white")


@pytest.mark.parametrize(
    ("rules", "ruling"),
    [({}, "Variant A player who commits"), ({"red": "forgiving"}, "House rule A red fault only")],
)
@pytest.mark.one_device
def test_rulings_are_marked_and_follow_the_house_rules(phone, rules, ruling):
    after_the_bets(phone, **rules)
    phone.start()
    phone.press("play.rulings")
    phone.activate(phone.page.get_by_text(phone.text("/rulings.case.red")))
    expect(phone.page.locator("details[open] p").first).to_contain_text(ruling)


@pytest.mark.parametrize("players", [2, 4, 6])
@pytest.mark.one_device
def test_the_base_game_keeps_turns_and_scores_by_side(phone, players):
    names = list("ABCDEF"[:players])
    phone.set_up(names)
    phone.deal()
    sides = phone.page.get_by_role("group", name="Who plays white?").locator("label")
    expect(sides).to_have_count(2)
    black, white = sides.all_inner_texts()
    phone.activate(sides.nth(1))
    phone.press("next")
    expect(phone.page.locator(".real-mat .black")).to_have_count(5)
    phone.tell("bases.done")
    phone.shows_turn("B", "white")
    phone.tell("play.next")
    phone.shows_turn(names[2 % players], "black")
    phone.press("play.end")
    phone.fill_count(16, 13, {white: 0, black: 2})
    phone.press("count.send")
    phone.shows_scores(dict.fromkeys(names[1::2], 16) | dict.fromkeys(names[::2], 11))
