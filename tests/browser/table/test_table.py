"""The mat and the hand."""

import math

import pytest
from playwright.sync_api import expect
from support.browser_player import Player, lean_sites, pieces, spot_of

NAMES = ["Ada", "Ben", "Cy"]

DRAWS_NOTHING_FOR_A_SECOND = """async () => {
    for (let second = 0; second < 20; second++) {
        const before = painting.frames;
        await new Promise((resolve) => setTimeout(resolve, 1000));
        if (painting.frames === before) return true;
    }
    return false;
}"""
PIXEL_OF = """async (canvas, point) => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    const { x, y } = canvas.project(...point);
    return [x, y];
}"""
TRANSFERRED = """() => Object.fromEntries(["navigation", "resource"]
    .flatMap((type) => performance.getEntriesByType(type))
    .filter((file) => file.transferSize > 0)
    .map((file) => [file.name, file.transferSize]))"""
DISCS = "(canvas) => canvas.discs()"
NOTE_REPLAYS = """() => {
    window.replays = 0;
    let wasPlaying = false;
    new MutationObserver(() => {
        const playing = document.querySelector(".slow-motion.playing") !== null;
        window.replays += playing && !wasPlaying;
        wasPlaying = playing;
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""
WATCH_THEN_ESCAPE = """(button) => {
    const canvas = document.querySelector("canvas");
    button.click();
    const played = canvas.discs();
    dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
    return [played, canvas.discs()];
}"""


@pytest.mark.one_device
def test_a_phone_plays_by_touch_in_french(open_screen):
    screen = open_screen(phone=True, language="fr")
    page, player = screen.page, Player(screen)
    view = screen.start_with_people(NAMES, preset="original", capture="choice")

    view = player.lean(view)
    assert view["last"]["verdict"] == "leaned"
    expect(page.locator(".report")).to_contain_text("pose un disque en équilibre")

    view = player.snap(view)
    assert view["last"]["faults"] == ["touched"], view["last"]
    captor = NAMES[view["turn"]["seat"]]
    expect(page.locator(".report")).to_contain_text(f"c’est à {captor} de capturer")

    [other] = {"white", "black"} - {view["turn"]["colour"]}
    view = player.set_down(player.lift(view), colour=other)
    assert view["towers"][other] == 2
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    for part in (".players", ".towers", ".dock"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_a_miss_says_why_and_a_reload_returns_to_the_game(screen):
    page, player = screen.page, Player(screen)
    view = screen.start_with_people(NAMES)

    player.bring_in_beside(lean_sites(view)[0][1])
    page.keyboard.press("Space")
    view = screen.after(view)
    expect(page.locator(".report")).to_contain_text("the disc fell flat")
    expect(page.locator(".tries")).to_have_text("9 tries left")

    player.bring_in_beside(lean_sites(view)[0][1])
    page.reload()
    view = screen.after(view)
    assert view["last"]["miss"] == "withdrawn"
    expect(page.locator(".tries")).to_have_text("8 tries left")
    assert player.lean(view)["last"]["verdict"] == "leaned"


@pytest.mark.one_device
def test_the_red_disc_eliminates_only_who_steers_into_it(screen):
    page, player = screen.page, Player(screen)
    view = screen.start_with_people(NAMES, preset="original")
    seat = view["turn"]["seat"]

    screen.tap_mat(0, 0, 3)
    expect(page.get_by_role("alert")).to_contain_text("tap just beside")
    expect(page.locator(".hand-controls")).to_have_count(0)

    base = min(pieces(view, "base", view["turn"]["colour"]), key=lambda p: math.hypot(*spot_of(p)))
    inner_side = [0.6 * value for value in spot_of(base)]
    player.bring_in_beside(inner_side)
    # The page has turned the disc towards the open side.
    player.go_round(base, inner_side)
    for _ in range(3):
        player.slide_nearer(base, inner_side, -260)
    view = screen.after(view)

    assert "red" in view["last"]["faults"]
    expect(page.locator(".report")).to_contain_text(f"{NAMES[seat]} is eliminated")
    expect(page.locator(".report")).to_contain_text("each player keeps one colour")
    expect(page.locator(".player.out bdi")).to_have_text(NAMES[seat])

    screen.resign(NAMES[(seat + 1) % 3])
    screen.reveal_bets(screen.after(view))
    ranked = [NAMES[(seat + step) % 3] for step in (2, 1, 0)]
    expect(page.locator(".score-row bdi")).to_have_text(ranked)


def test_a_base_is_dragged_or_refused_and_then_the_light_table_rests(screen):
    page = screen.page
    screen.new_game(["Ada", None, None])
    screen.bet("white", 5)
    view = screen.shown(lambda view: [p["approved"] for p in view["players"]] == [0, 1, 1])
    start = spot_of(view["board"][0])

    screen.drag(screen.pixel_of(*start), screen.pixel_of(10, 0))
    expect(page.get_by_role("alert")).to_contain_text("would not stay still")
    assert screen.view()["board"] == view["board"]

    screen.drag(screen.pixel_of(*start), screen.pixel_of(190, -30))
    moved = spot_of(screen.after(view)["board"][0])
    assert math.dist(moved, (190, -30)) == pytest.approx(0, abs=3)

    assert page.evaluate("painting.frames") > 0
    assert page.evaluate(DRAWS_NOTHING_FOR_A_SECOND)

    files = page.evaluate(TRANSFERRED)
    assert max(files.values()) > 100_000, "three.js was not counted"
    assert sum(files.values()) < 400_000


@pytest.mark.one_device
def test_a_finger_put_on_the_disc_does_not_hide_it_and_another_can_let_go(open_screen):
    screen = open_screen(phone=True)
    page, player = screen.page, Player(screen)
    view = screen.start_with_people(NAMES)
    player.bring_in_beside(lean_sites(view)[0][1])

    def disc():
        return page.locator("canvas").evaluate(PIXEL_OF, [*player.held_at, 10])

    x, y = disc()
    screen.drag((x - 5, y), (x + 5, y))
    assert y - disc()[1] > 70

    button = screen.control("hand.let_go").bounding_box()
    screen.tap_while_touching((button["x"] + 40, button["y"] + 20), resting=(x, y))
    assert screen.after(view)["last"]["miss"] == "flat"


@pytest.mark.one_device
def test_a_snap_is_replayed_slowly_and_can_be_skipped(open_screen):
    screen = open_screen(small=True, reduced_motion="no-preference")
    page, player = screen.page, Player(screen)
    view = screen.start_with_people(NAMES, preset="original")
    page.evaluate(NOTE_REPLAYS)

    view = player.snap(view)
    watch = screen.control("play.slow_motion.watch")
    expect(watch).to_be_visible()
    assert page.evaluate("window.replays") == 1
    at_rest = page.locator("canvas").evaluate(DISCS)

    played, skipped = watch.evaluate(WATCH_THEN_ESCAPE)
    assert played != at_rest
    assert skipped == at_rest
    assert player.lift(view)["last"]["verdict"] == "lifted"


@pytest.mark.one_device
def test_a_browser_without_webgl_is_told_so(screen):
    screen.page.evaluate("() => { HTMLCanvasElement.prototype.getContext = () => null; }")
    screen.new_game(["Ada", "Ben"])
    expect(screen.page.get_by_text(screen.text("play.no_webgl"))).to_be_visible()
