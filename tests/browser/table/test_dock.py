"""The dock, the legend and the banners: what they say, and that they hide nothing."""

import pytest
from playwright.sync_api import expect
from support.browser_player import Player, lean_sites, pieces, spot_of
from support.browser_seats import at_the_table
from support.rooms import Table

from polarity.bots.motions import drop
from polarity.game.model.actions import Play
from polarity.rooms.messages import RoomView

IS_IN_SIGHT = """([x, y, z]) => {
    const at = document.querySelector("canvas").project(x, y, z);
    const frame = document.querySelector(".frame").getBoundingClientRect();
    const isClear = ([right, down]) => document.elementFromPoint(at.x + right, at.y + down)
        ?.matches("canvas");
    return at.y > frame.top && [[-15, 0], [15, 0], [0, 15]].every(isClear);
}"""


@pytest.fixture
def sit(open_screen, server, client):
    def at_a_table(width, height, *, phone=True, players=3, **settings):
        table = Table(client, players, set="thin", **settings).seat(tremor=0).start()
        size = {"width": width, "height": height}
        return table, at_the_table(
            open_screen, server, table, phone=phone, language="fr", viewport=size
        )

    return at_a_table


def drop_on_a_base(table):
    view = table.view()
    shown = RoomView.model_validate(view)
    base = next(p for p in shown.board if (p.kind, p.colour) == ("base", shown.turn.colour))
    play = Play.of(drop(shown.set, base.piece.stacks[0], 1.5), shown.turn.colour)
    table.act(shown.turn.seat, "play", **play.model_dump(mode="json", include={"path", "release"}))


@pytest.mark.one_device
def test_a_small_phone_keeps_in_sight_what_is_played(sit):
    table, screen = sit(360, 640, players=5)
    page, player, view = screen.page, Player(screen), screen.shown()
    support, spot = lean_sites(view)[0]
    player.bring_in_beside(spot)
    for _ in range(3):
        player.slide_nearer(support, spot, -260)
    page.wait_for_function(IS_IN_SIGHT, arg=[*player.held_at, 5])
    screen.end_gesture("hand.lift_away")
    screen.after(view)

    drop_on_a_base(table)
    view = screen.shown(lambda view: view["turn"]["duty"] == "lift")
    banner = page.locator(".report .fault").bounding_box()
    tops = [screen.pixel_of(*spot_of(piece))[1] for piece in pieces(view, "base")]
    assert banner["y"] + banner["height"] < min(tops) - 10
    player.lift(view)
    screen.tap_mat(0, -190)
    expect(page.locator(".dock[data-grip=place]")).to_be_visible()
    page.wait_for_function(IS_IN_SIGHT, arg=[0, -190, 0])
    screen.press("common.cancel")
    expect(page.locator(".report .event")).to_be_hidden()


@pytest.mark.one_device
def test_a_phone_on_its_side_has_whole_buttons_and_leans_at_another_tilt(sit):
    _, screen = sit(640, 360)
    player, view = Player(screen), screen.shown()
    support, spot = lean_sites(view)[0]
    player.bring_in_beside(spot)
    screen.page.locator(".hand-controls input").fill("45")
    for key in ("hand.lift_away", "hand.let_go"):
        expect(screen.control(key)).to_be_in_viewport(ratio=1)
    assert player.finish_lean(view, support, spot)["last"]["verdict"] == "leaned"


@pytest.mark.one_device
def test_the_legend_shows_on_a_low_screen_and_each_prompt_takes_the_focus(sit):
    _, screen = sit(1366, 650, phone=False)
    page, legend = screen.page, screen.page.locator(".key-legend")
    expect(legend).to_be_in_viewport(ratio=1)
    expect(page.locator(".dock-words")).to_be_focused()
    screen.pixel_of(0, 0)  # The table listens to keys once it is drawn.
    page.keyboard.press("m")
    screen.press("moves.pass.label")
    screen.shown(lambda view: view["last"])
    expect(page.locator(".dock-words")).to_be_focused()

    page.set_viewport_size({"width": 900, "height": 650})
    for key in ("ArrowRight", "Space"):
        page.keyboard.press(key)
    for words in ("name.space", "to.let_go", "name.escape", "to.lift_away"):
        expect(legend.get_by_text(screen.text(f"keys.{words}"), exact=True)).to_be_visible()


@pytest.mark.one_device
def test_by_feel_there_is_no_gauge_but_the_phone_vibrates(sit):
    _, screen = sit(360, 640, by_feel=True)
    page, player = screen.page, Player(screen)
    page.evaluate("() => { window.pulses = []; navigator.vibrate = (ms) => pulses.push(ms); }")
    support, spot = lean_sites(screen.shown())[0]
    player.bring_in_beside(spot)
    while len(set(page.evaluate("pulses"))) < 3:
        assert player.slide_nearer(support, spot, 40)
    pulses = page.evaluate("pulses")
    assert pulses[-1] > pulses[0]
    expect(page.locator(".gauge")).to_have_count(0)
    expect(screen.control("aids.hint.ask")).to_have_count(0)
