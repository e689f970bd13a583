"""No control is covered or cut off, on any screen, in French, with the longest names."""

from functools import partial

import pytest
from playwright.sync_api import expect
from support.browser_evening import Sheet
from support.browser_fit import NOTCHED, WINDOWS, Inspector
from support.browser_friends import open_table
from support.browser_player import Player, lean_sites, pieces
from support.browser_seats import at_the_table, impatient_server, in_seat
from support.browser_solo import SoloScreen
from support.companion import Phone
from support.evenings import Evening
from support.puzzles import FIRST_OF_KIND
from support.rooms import Table, lean_beside_a_base

NAMES = [
    "Marie-Charlotte de La Tour du Pin-Verclé",
    "Maximilien-Emmanuel Wolkenstein-Rodenegg",
    "Anne-Dominique Beaumarchais de Montmajou",
    "W" * 40,
    "Guillaume Barthélemy de Châteauneuf-Rand",
]


@pytest.fixture(scope="module")
def server():
    with impatient_server() as running:
        yield running


@pytest.fixture
def open_screen(open_screen):
    return partial(open_screen, language="fr")


@pytest.fixture
def check():
    """Tries a screen in each window once `selector` shows. The misfits fail the test together."""
    found = {}

    def check_one(screen, selector):
        expect(screen.page.locator(selector).first).to_be_visible()
        inspector = Inspector(screen.page)
        for window in WINDOWS:
            for misfit in inspector.misfits(window):
                found.setdefault(f"{selector}: {misfit}", []).append(str(window))

    yield check_one
    assert not found, "\n".join(f"{what} at {', '.join(where)}" for what, where in found.items())


def check_dialog(check, screen, opener):
    screen.press(opener)
    check(screen, "dialog[open]")
    screen.page.keyboard.press("Escape")


def check_aids(check, screen):
    screen.activate(screen.page.locator(".aids [aria-expanded]"))
    check(screen, ".aids-panel")
    screen.press("aids.close")


def check_captions(screen):
    """Each step of a replay is told in full."""
    slider = screen.control("replay.moment", "slider")
    caption = screen.page.locator(".replay-transport p")
    for step in range(int(slider.get_attribute("max")) + 1):
        slider.fill(str(step))
        expect(screen.page.locator("main")).to_have_attribute("data-step", str(step))
        assert caption.evaluate("p => p.scrollHeight <= p.clientHeight + 1"), caption.inner_text()


def seated(client, players=5, **options):
    table = Table(client, players, **options)
    table.tokens = [table.post("seats", {"name": name}).json()["token"] for name in NAMES[:players]]
    return table


def test_each_kind_of_misfit_is_noticed(open_screen):
    screen = open_screen()
    screen.open_more()
    page = screen.page
    expect(page.locator(".more")).to_be_visible()
    inspector = Inspector(page)
    restyle = "(element, style) => { element.style.cssText = style; }"
    veil = "position: fixed; inset: 0; z-index: 9; background: red"
    for selector, style, trouble in [
        ("footer", veil, "is covered by footer"),
        ("footer", f"{veil}; pointer-events: none", "is covered by footer"),
        (".top-bar", "height: 20px; align-items: start; overflow: hidden", "is cut off"),
        (".brand", "position: fixed; left: 10px; top: 100px", "is out of view"),
        (".home .primary", "width: 50px; white-space: nowrap", "is too narrow for its words"),
        (".home .primary", "pointer-events: none", "takes no taps"),
        (".home input", "font-size: 15px", "has small text"),
        ("footer", "width: 200vw", "scrolls sideways"),
    ]:
        page.locator(selector).first.evaluate(restyle, style)
        assert trouble in " ".join(inspector.misfits(NOTCHED)), style
        page.locator(selector).first.evaluate(restyle, "")
    assert inspector.misfits(NOTCHED) == []


def test_the_home_page_the_set_ups_and_the_lobby(open_screen, check):
    screen = open_screen()
    check_dialog(check, screen, "rules.open")
    screen.fill_seats(NAMES, preset="balanced", tries=9)
    check(screen, "form details[open]")
    screen.press("common.home", "link")
    screen.press_in_more("home.friends")
    check(screen, "form:has([name=name], [name=name-0])")
    screen.press("common.home", "link")
    open_table(screen, NAMES[0], 5, preset="balanced", tries=9)
    for name in NAMES[1:4]:
        screen.press("lobby.add_person")
        screen.control("lobby.their_name", "textbox").fill(name)
        screen.press("lobby.sit")
    screen.press("lobby.options", name=NAMES[3])
    check(screen, ".lobby .seat .buttons")
    check_dialog(check, screen, "lobby.settings")
    screen.press("practice.start")
    check(screen, ".practice .dock")
    screen.page.evaluate("location.hash = '#/'")
    check(screen, ".games li")


def test_the_workshop_and_the_editions_on_a_bet(open_screen, server, check):
    screen = open_screen(at=f"{server.url}/#/workshop?players=5")
    check(screen, ".figure")
    screen.press("common.home", "link")
    screen.press("home.quick")
    screen.activate(screen.control("rules.editions.balanced.name", "radio"))
    check(screen, ".worth div:nth-child(4)")


def test_the_colour_choice(open_screen, server, client, check):
    table = seated(client, 4, rules={"tries": 3})
    screen = at_the_table(open_screen, server, table)
    check(screen, ".dock .rules-notice")
    screen.press("colour_title.white")
    check(screen, ".dock h1 .chip")


def test_a_game_from_the_bets_to_its_replay(open_screen, server, client, check):
    table = seated(client, clock=300)
    table.act(0, "bet", colour="white", number=4)
    screen = at_the_table(open_screen, server, table)
    check(screen, ".pass")
    screen.press("bets.i_am", name=NAMES[1])
    check(screen, ".bet")
    table.bet()
    check(screen, ".room.bases .dock")
    view = table.act(None, "start")
    check(screen, ".dock.yours")
    check_aids(check, screen)
    for opener in ("lobby.table", "play.resign.title", "moves.title"):
        check_dialog(check, screen, opener)
    screen.press("moves.title")
    screen.press("moves.drop.label")
    screen.tap_mat(*pieces(view, "base")[0]["stacks"][0]["centre"])
    check(screen, ".dock[data-grip=drop]")
    screen.page.reload()
    screen.press("aids.hint.ask")
    check(screen, ".aids-hint small")

    Player(screen).bring_in_beside(lean_sites(view)[0][1])
    check(screen, ".gauge")
    screen.end_gesture("hand.lift_away")
    view = screen.after(view)
    path = [[40, *lean_beside_a_base(view).values()]]
    view = table.act(view["turn"]["seat"], "play", path=path)
    screen.shown()
    screen.tap_mat(*pieces(view, "leaner")[0]["stacks"][0]["centre"])
    check(screen, ".dock[data-grip=convert]")
    screen.end_gesture("hand.lift_away")
    view = screen.after(view)
    path = [[40, *lean_beside_a_base(view, pivot=20).values()]]
    view = table.act(view["turn"]["seat"], "play", path=path)
    check(screen, ".slow-motion")

    for seat in range(1, 5):
        table.act(seat, "resign")
    check(screen, ".scores")
    screen.reveal_bets(view)
    check(screen, ".score-row.wins")
    screen.press("score.replay", "link")
    check(screen, ".replay canvas")
    check_captions(screen)
    screen.activate(screen.page.get_by_text(screen.text("replay.notes.review")))
    check(screen, f".replay-chart:has-text('{screen.text('replay.review.chances')}')")


def test_a_stranded_table_with_its_notices(open_screen, server, client, check):
    table = seated(client)
    table.act(None, "hand_over", seat=0)
    screen = in_seat(open_screen, server, table, 1)
    screen.bet("white", 4)
    check(screen, ".notice button")
    screen.press("notices.claim_host")
    check(screen, ".notice + .notice")
    assert table.post("seats/3/request").is_success
    check(screen, ".request-number")


def test_the_tutorial(open_screen, check):
    screen = open_screen(kind=SoloScreen)
    screen.press("home.tutorial", "link")
    check(screen, ".dock.yours")
    Player(screen).snap(screen.shown())
    check(screen, ".verdict")
    for step in ("convert", "capture"):
        screen.page.evaluate(f"location.hash = '#/learn/{step}'")
        check(screen, f".{step}-step .dock.yours")
    screen.page.evaluate("location.hash = '#/learn/bet'")
    check(screen, ".bet")


def test_the_puzzles(open_screen, check):
    screen = open_screen(kind=SoloScreen)
    screen.open_more()
    check(screen, ".more")
    screen.press("home.puzzles", "link")
    check(screen, ".puzzle-list")
    screen.page.evaluate(f"location.hash = '#/puzzles/{FIRST_OF_KIND['win'].id}'")
    check(screen, ".puzzle .dock.yours")


def test_the_sandbox(open_screen, check):
    screen = open_screen(kind=SoloScreen)
    screen.press_in_more("home.sandbox")
    check(screen, ".sandbox .dock")
    check_aids(check, screen)
    check_dialog(check, screen, "sandbox.more")
    screen.press("sandbox.duty.set_down", "radio")
    expect(screen.control("sandbox.size", "combobox")).to_be_visible()
    screen.shown()
    screen.tap_mat(0, 200)
    check(screen, ".dock[data-grip=place]")


def test_the_companion(open_screen, check):
    phone = open_screen(kind=Phone)
    phone.press_in_more("/home.calculator")
    check(phone, ".real-hand")
    phone.press("/common.home", "link")
    phone.press_in_more("/home.companion")
    phone.press("print", "link")
    check(phone, ".real-paper")
    phone.press("/common.home", "link")
    phone.set_up(NAMES, capture="choice")
    check(phone, ".real-deal")
    phone.press("back")
    check(phone, ".real input[type=text]")
    phone.press("next")
    phone.deal()
    check(phone, ".pass")
    phone.press("/bets.i_am", name=NAMES[0])
    check(phone, ".bet")
    phone.bet("white", 4)
    phone.bet_in_turn(dict.fromkeys(NAMES[1:], ("black", 6)))
    phone.tell("track.faults.name", "radio")
    check(phone, ".real-progress")
    phone.press("next")
    check(phone, ".real-mat")
    phone.press("bases.done")
    check(phone, ".real-faces")
    phone.tell("red.plus")
    phone.tell("play.leaned")
    check(phone, ".real-play")
    for opener in ("play.rulings", "peek.open", "menu.open", "play.fault"):
        check_dialog(check, phone, opener)
    phone.press("play.fault")
    phone.press("fault.several")
    check(phone, "dialog[open] form")
    phone.page.keyboard.press("Escape")
    phone.press("play.end")
    phone.fill_count(11, 9, dict(zip(NAMES, (0, 5, 3, 1, 2), strict=True)))
    check(phone, ".real-hand")
    phone.press("count.send")
    phone.reveal(NAMES)
    check(phone, ".real-other-bets")


def test_an_evening(open_screen, server, client, check):
    evening = Evening(client, 5)
    for seat, name in enumerate(NAMES):
        evening.act(None, "rename", seat=seat, name=name)
    evening.arrive("M" * 40)
    evening.play()
    evening.correct([4, 3, 2, 1, 0])
    phone = open_screen(kind=Phone, at=f"{server.url}/#/room/{evening.code}/seats/{evening.host}")
    phone.reveal(NAMES)
    sheet = Sheet(phone)
    for part in ("people", "games", "spare"):
        sheet.unfold(part)
    check(phone, ".evening")
