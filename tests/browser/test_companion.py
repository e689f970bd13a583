"""The companion for a real set, on phones that reach it as on a home network."""

import inspect
import re

import pytest
from playwright.sync_api import expect, sync_playwright
from support.browser import PHONE, open_page
from support.browser_screen import read_locale
from support.command import run
from support.companion import HomeServer, Phone, launch_at_home

from polarity.rules import final_count

AUTHORS_BETS = {"Philippe": ("white", 4), "Isabelle": ("black", 6), "Claude": ("white", 5)}
AUTHORS_HANDS = {"Philippe": 0, "Isabelle": 5, "Claude": 3}
AUTHORS_SCORES = {"Philippe": 62, "Claude": 58, "Isabelle": 44}
NAMES = list(AUTHORS_BETS)


@pytest.fixture(scope="module")
def server():
    with HomeServer("--seed", 1986) as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        launched = launch_at_home(playwright)
        yield launched
        launched.close()


@pytest.fixture
def open_phone(browser, server):
    """Opens a phone of its own. Any error on its page fails the test."""
    errors, phones = [], []

    def open_one(url=None, language="en"):
        url = url or server.public_url
        page = open_page(browser, url, errors, locale=language, **PHONE)
        phones.append(Phone(page, server.url, language=language, touch=True))
        return phones[-1]

    yield open_one
    for phone in phones:
        phone.close()
    assert errors == []


@pytest.fixture
def phone(open_phone):
    return open_phone()


def after_the_bets(phone, **options):
    phone.set_up(NAMES, **options)
    phone.deal()
    phone.bet_in_turn(AUTHORS_BETS)


def hands_from(seat, view):
    players = view["players"]
    return [player["hand"] for player in players[seat:] + players[:seat]]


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
    host.tell("undo.label", what=host.text("undo.fault"))
    all_show(1, "black")
    host.tell("play.leaned")
    host.tell("undo.label", what=host.text("undo.leaned"))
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
    for each in (host, phones["=1+1"]):
        each.reveal(names)
        each.sees("/score.wins_one", names=result["winners"][0])
    host.press("/score.rematch")
    phones["=1+1"].press("result.join_rematch")
    phones["=1+1"].sees("/bets.title", name="=1+1")


def test_a_bet_shows_only_to_whoever_asks_for_their_own(open_phone):
    def pages_after(*first_bet):
        phone = open_phone()
        page, pages = phone.page, []

        def note(key, **values):
            phone.sees(key, **values)
            expect(page.get_by_role("radio", checked=True)).to_have_count(0)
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
        pages.append(page.get_by_role("dialog").aria_snapshot())
        phone.press("/bets.i_am", name="Philippe")
        expect(page.get_by_role("dialog")).to_contain_text(bet)
        page.go_back()
        page.go_forward()
        phone.sees("play.next")
        expect(page.locator("main")).not_to_contain_text(bet)
        return pages

    assert pages_after("white", 4) == pages_after("black", 6)


def test_faults_keep_the_hands_and_towers_until_a_hand_is_empty(phone):
    after_the_bets(phone, discs=12, capture="choice")
    first = phone.start("faults")["drawn"]
    phone.press("play.fault")
    phone.press("fault.kind.touched")
    phone.tell("fault.without_played", what=phone.text("fault.singles_other", count=3))
    assert phone.tell("play.captured_as", size=3, colour="white")["towers"]["white"] == 3

    phone.press("play.fault")
    phone.press("fault.kind.fell")
    phone.press("fault.several")
    phone.press("fault.kind.out", "checkbox")
    phone.control("fault.form.group", "spinbutton", number=1).fill("4")
    phone.press("fault.form.send")
    refusal = phone.page.get_by_role("dialog").get_by_role("alert")
    expect(refusal).to_have_text(phone.text("/errors.too_few_singles"))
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
    phone.tell("undo.label", what=phone.text("undo.leaned"))
    phone.shows_turn(NAMES[first], "white")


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


@pytest.mark.parametrize(
    ("rules", "ruling"),
    [({}, "Variant A player who commits"), ({"red": "forgiving"}, "House rule A red fault only")],
)
def test_rulings_are_marked_and_follow_the_house_rules(phone, rules, ruling):
    after_the_bets(phone, **rules)
    phone.start()
    phone.press("play.rulings")
    phone.activate(phone.page.get_by_text(phone.text("/rulings.case.red")))
    expect(phone.page.locator("details[open] p").first).to_contain_text(ruling)


@pytest.mark.parametrize("players", [2, 4, 6])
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


def test_the_calculator_is_one_tap_away_and_explains_a_tie(phone):
    phone.press("/home.calculator", "link")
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

    phone.press("sums.base", "radio")
    phone.press("sums.send")
    phone.shows_scores({"White": 11, "Black": 4})


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_summary_prints_on_one_page(open_phone, language):
    phone = open_phone(language=language)
    phone.press("/home.companion", "link")
    phone.press("print", "link")
    phone.sees("/paper.slips")
    phone.page.evaluate("document.fonts.ready")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", phone.page.pdf(format=paper))) == 1


def test_the_screen_is_kept_awake_where_the_browser_allows_it(open_phone, server):
    phone = open_phone(server.url)
    phone.page.evaluate("""() => {
        const note = (state) => { document.body.dataset.lock = state; };
        navigator.wakeLock.request = async () => (note("held"), { release: () => note("free") });
    }""")
    after_the_bets(phone)
    phone.start()
    expect(phone.page.locator("body")).to_have_attribute("data-lock", "held")
    expect(phone.page.get_by_text(phone.text("play.may_sleep"))).to_have_count(0)
    phone.press("/common.home", "link")
    expect(phone.page.locator("body")).to_have_attribute("data-lock", "free")


def test_the_first_load_is_small_and_has_no_3d_table(phone):
    after_the_bets(phone)
    phone.start()
    phone.page.evaluate("document.fonts.ready")
    files = phone.page.evaluate("""() => ["navigation", "resource"]
        .flatMap((type) => performance.getEntriesByType(type))
        .filter((file) => !file.name.includes("/api/"))
        .map((file) => [file.name, file.transferSize])""")
    assert sum(name.endswith(".woff2") and size > 0 for name, size in files) >= 2
    assert sum(size for _, size in files) < 150_000
    scripts = [name for name, _ in files if name.endswith(".js")]
    read = "(url) => fetch(url).then((answer) => answer.text())"
    assert scripts
    assert not any("WebGLRenderer" in phone.page.evaluate(read, url) for url in scripts)


def test_every_impossible_count_has_its_reason():
    kinds = re.findall(r'ImpossibleGameError\(\s*"(\w+)"', inspect.getsource(final_count))
    assert "two_empty" in kinds
    assert {f"companion.refused.bad_count_{kind}" for kind in kinds} <= read_locale("fr").keys()
