"""axe-core finds nothing serious on any screen, and what must be seen can be."""

import pytest
from playwright.sync_api import expect
from support.browser_axe import serious_findings
from support.browser_evening import Sheet
from support.browser_friends import open_table
from support.browser_player import Player, lean_sites
from support.browser_solo import SoloScreen
from support.companion import Phone
from support.evenings import Evening

NAMES = ["Ada", "Ben", "Cy"]
DEVICES = [
    pytest.param({"phone": True, "language": "fr"}, id="phone", marks=pytest.mark.full),
    pytest.param({}, id="desktop", marks=pytest.mark.full),
]


@pytest.fixture
def audit():
    """Audits a screen once `selector` shows. All the findings fail the test together."""
    findings = {}

    def audit_one(screen, selector):
        expect(screen.page.locator(selector).first).to_be_visible()
        for finding in serious_findings(screen.page):
            findings.setdefault(finding, selector)

    yield audit_one
    assert not findings, "\n".join(f"{where}: {what}" for what, where in findings.items())


def audit_dialog(audit, screen, opener):
    screen.press(opener)
    audit(screen, "dialog[open]")
    screen.page.keyboard.press("Escape")


def test_the_audit_notices_a_nameless_button(screen):
    expect(screen.control("home.more", "link")).to_be_visible()
    assert serious_findings(screen.page) == []
    screen.page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    assert [finding.split()[0] for finding in serious_findings(screen.page)] == ["button-name"]


def test_a_phone_sees_its_invitation_at_once_and_a_refusal_over_a_dialog(open_screen, audit):
    screen = open_screen(phone=True, language="fr")
    open_table(screen, "Ada", 6)
    expect(screen.control("invite.copy")).to_be_in_viewport(ratio=1)
    audit(screen, ".lobby")

    screen.press("lobby.add_person")
    screen.control("lobby.their_name", "textbox").fill("Ada")
    screen.press("lobby.sit")
    refusal = screen.page.get_by_role("dialog").locator(".refused")
    expect(refusal).to_have_text(screen.text("errors.name_taken"))
    expect(refusal).to_be_in_viewport(ratio=1)
    audit(screen, "dialog[open]")


@pytest.mark.full
def test_the_workshop(open_screen, server, audit):
    audit(open_screen(phone=True, at=f"{server.url}/#/workshop"), ".figure")


@pytest.mark.parametrize("device", DEVICES)
def test_a_game_from_the_home_page_to_its_replay(open_screen, audit, device):
    screen = open_screen(**device)
    player = Player(screen)
    audit(screen, ".home")
    audit_dialog(audit, screen, "rules.open")
    screen.fill_seats(NAMES, preset="balanced", tries=9)
    audit(screen, "form")
    screen.press("setup.start")
    for name in NAMES:
        audit(screen, ".pass")
        screen.press("bets.i_am", name=name)
        audit(screen, ".bet")
        screen.bet("white", 4)
    audit(screen, ".room.bases canvas")
    screen.press("bases.approve_all")
    view = screen.shown(lambda view: view["turn"])
    audit(screen, ".dock.yours")
    audit_dialog(audit, screen, "lobby.table")
    audit_dialog(audit, screen, "play.resign.title")
    screen.activate(screen.page.locator(".aids [aria-expanded]"))
    audit(screen, ".aids-panel")
    screen.page.keyboard.press("Escape")

    player.bring_in_beside(lean_sites(view)[0][1])
    audit(screen, ".gauge")
    expect(screen.page.locator(".aids")).to_be_hidden()
    screen.end_gesture("hand.lift_away")
    view = player.snap(screen.after(view))
    audit(screen, ".slow-motion")
    for name in NAMES[1:]:
        screen.resign(name)
        view = screen.after(view)
        audit(screen, ".player.out, .scores")
    screen.reveal_bets(view)
    audit(screen, ".scores")
    screen.press("score.replay", "link")
    audit(screen, "canvas[data-moving=false]")
    screen.press("common.home", "link")
    audit(screen, ".games")


@pytest.mark.parametrize("device", DEVICES)
def test_the_lobby_and_its_practice_table(open_screen, audit, device):
    screen = open_screen(**device)
    screen.press_in_more("home.friends")
    audit(screen, "form")
    screen.press("common.home", "link")
    link = open_table(screen, "Ada", 3)
    screen.press("lobby.add_bot")
    screen.press("lobby.options", name="Ada")
    audit(screen, ".lobby .seat .buttons")
    screen.press("move.title")
    screen.press("move.show")
    audit(screen, "dialog[open] input")
    screen.page.keyboard.press("Escape")
    audit_dialog(audit, screen, "lobby.settings")
    screen.press("practice.start")
    audit(screen, ".practice .dock")
    audit(open_screen(at=link, **device), ".lobby form")
    screen.page.evaluate("location.hash = '#/room/NOSUCH'")
    audit(screen, ".placeholder .button")


@pytest.mark.parametrize("device", DEVICES)
def test_the_puzzles(open_screen, audit, device):
    screen = open_screen(kind=SoloScreen, **device)
    screen.open_more()
    audit(screen, ".more")
    screen.press("home.puzzles", "link")
    audit(screen, ".puzzle-list")
    screen.press("home.puzzle", "link")
    audit(screen, ".puzzle .dock.yours")


@pytest.mark.parametrize("device", DEVICES)
def test_the_tutorial_and_the_sandbox(open_screen, audit, device):
    screen = open_screen(kind=SoloScreen, **device)
    screen.press("home.tutorial", "link")
    audit(screen, ".dock.yours")
    Player(screen).lean(screen.shown())
    audit(screen, ".verdict")
    screen.page.evaluate("location.hash = '#/learn/bet'")
    audit(screen, ".bet")
    screen.press("common.home", "link")
    screen.press_in_more("home.sandbox")
    audit(screen, ".sandbox .dock")
    if device.get("phone"):
        audit_dialog(audit, screen, "sandbox.more")


@pytest.mark.parametrize("device", DEVICES)
def test_the_companion(open_screen, audit, device):
    class AuditedPhone(Phone):
        """Every page that something is pressed on."""

        def activate(self, control):
            control.wait_for()
            audit(self, "main")
            super().activate(control)

    phone = open_screen(kind=AuditedPhone, **device)
    phone.set_up(NAMES)
    phone.deal()
    phone.bet_in_turn(dict.fromkeys(NAMES, ("white", 4)))
    phone.start("faults")
    for opener in ("play.rulings", "peek.open", "menu.open"):
        audit_dialog(audit, phone, opener)
    phone.press("play.fault")
    phone.press("fault.several")
    audit(phone, "dialog[open] form")
    phone.page.keyboard.press("Escape")
    phone.press("play.end")
    phone.fill_count(11, 9, dict(zip(NAMES, (0, 5, 3), strict=True)))
    phone.press("count.send")
    phone.reveal(NAMES)
    phone.press("/common.home", "link")
    phone.press_in_more("/home.calculator")
    phone.press("/common.home", "link")
    phone.press_in_more("/home.companion")
    phone.press("print", "link")
    audit(phone, "table")


@pytest.mark.parametrize("device", DEVICES)
def test_an_evening(open_screen, server, client, audit, device):
    evening = Evening(client)
    evening.arrive("Di")
    evening.play()
    link = f"{server.url}/#/room/{evening.code}/seats/{evening.host}"
    phone = open_screen(kind=Phone, at=link, **device)
    phone.reveal(evening.names)
    sheet = Sheet(phone)
    for part in ("people", "games", "spare"):
        sheet.unfold(part)
    audit(phone, ".evening")
    sheet.press("evening.games.correct", number=1)
    audit(phone, ".real-hand")
    phone.page.goto(f"{server.url}/#/watch/{evening.code}")
    audit(phone, ".spare .standings")
