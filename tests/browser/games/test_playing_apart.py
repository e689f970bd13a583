"""A game under way, between devices that lag, sleep and go away."""

import json
import math
import re

from playwright.sync_api import expect
from support.browser_friends import (
    SlowLine,
    choose_for,
    drawn_discs,
    gather,
    open_table,
    sit,
    start_duel,
)
from support.browser_player import Player, lean_sites, spot_of

COUNT_BELLS = """() => {
    window.bells = 0;
    const stop = OscillatorNode.prototype.stop;
    OscillatorNode.prototype.stop = function (when) {
        window.bells += this.frequency.value === 784;
        stop.call(this, when);
    };
}"""


def wait_until(screen, is_drawn):
    for _ in range(1500):
        if is_drawn(drawn_discs(screen)):
            return
        screen.page.wait_for_timeout(40)
    raise AssertionError("the discs were never drawn there")


def test_everyone_sees_the_hand_and_the_next_player_is_called(open_screen):
    names = ["<b>Ada</b>", "$& {{name}}"]
    screens = gather(open_screen, names, discs=14)
    spectator = open_screen(small=True, at=screens[0].page.url)
    view = start_duel(screens)
    seat = view["turn"]["seat"]
    active, waiting = screens[seat], screens[1 - seat]
    expect(active.page).to_have_title(f"● Your turn, {names[seat]} · Polarity")
    expect(waiting.page).to_have_title("Polarity")
    expect(spectator.page.get_by_text(spectator.text("play.watching"))).to_be_visible()
    waiting.shown()
    waiting.page.evaluate(COUNT_BELLS)

    player, (_, spot) = Player(active), lean_sites(view)[0]
    player.bring_in_beside(spot)
    for onlooker in (waiting, spectator):
        wait_until(onlooker, lambda discs: any(math.dist(disc[:2], spot) < 25 for disc in discs))
    assert active.view()["version"] == view["version"]

    # A hand that is cut off lifts away, and the seat is still there after the reload.
    active.page.reload()
    view = spectator.after(view)
    assert view["last"]["miss"] == "withdrawn"
    assert len(drawn_discs(spectator)) == len(view["board"])
    assert waiting.page.evaluate("bells") == 0
    expect(active.page.locator(".dock.yours")).to_be_visible()

    player.lean(view)
    expect(waiting.page).to_have_title(f"● Your turn, {names[1 - seat]} · Polarity")
    expect(active.page).to_have_title("Polarity")
    assert waiting.page.evaluate("bells") == 1


def test_a_bot_stands_in_until_the_seat_is_taken_back(open_screen):
    host = open_screen(small=True)
    link = open_table(host, "Ada", 3)
    ben = open_screen(small=True, at=link)
    sit(ben, "Ben")
    host.press("lobby.add_bot")
    host.bet("white", 4)
    ben.page.goto("about:blank")
    expect(host.page.locator(".notice")).to_contain_text(host.text("play.away", name="Ben"))
    host.press("lobby.option.stand_in")
    host.shown(lambda view: view["players"][1]["approved"])

    ben.page.goto(link)
    told = [ben.text(key, name="Ben") for key in ("notices.stand_in_bet", "play.stood_in")]
    expect(ben.page.locator(".notice")).to_contain_text(told)
    ben.press("lobby.option.take_back")
    ben.shown(lambda view: view["players"][1]["stand_in"] is None)
    host.press("bases.approve")
    ben.resign("Ben")
    host.shown(lambda view: view["players"][1]["eliminated"])


def test_the_clock_ends_a_turn(open_screen):
    screen = open_screen(small=True)
    # Shorter than any that the page offers.
    screen.page.route(
        "**/api/rooms",
        lambda route: route.continue_(post_data={**route.request.post_data_json, "clock": 5}),
    )
    screen.new_game(["Ada", "Ben"], discs=14)
    start_duel([screen, screen])
    expect(screen.control("play.time_left", "timer")).to_have_text(re.compile(r"^0:0[1-4]$"))
    expect(screen.page.locator(".event.timed_out")).to_contain_text("runs out of time")


def test_with_lag_ones_own_disc_is_drawn_at_once_and_leans(open_screen):
    screen = open_screen(small=True)
    line = SlowLine(screen.page, round_trip=150)
    screen.page.reload()
    player = Player(screen, still_frames=14)
    screen.new_game(["Ada", "Ben"], discs=14)
    screen.press("colour_title.white")
    for colour in ("white", "black"):
        expect(screen.page.locator(f".dock h1 .chip.{colour}")).to_be_visible()
        screen.press("bases.approve")
    view = screen.shown(lambda view: view["turn"])
    support, spot = lean_sites(view)[0]

    def gap(discs):
        """Between the support and the disc in the hand, which is the one off the mat."""
        [held] = [centre for centre in discs if centre[2] > view["set"]["thickness"]]
        return math.dist(held[:2], spot_of(support))

    line.withhold()
    screen.tap_mat(*spot)
    expect(screen.control("hand.let_go")).to_be_visible()
    assert gap(drawn_discs(screen)) > view["set"]["diameter"]
    line.deliver()

    player.wait_until_down()
    line.withhold()
    before = gap(drawn_discs(screen))
    player.slide_nearer(support, spot, 60)
    wait_until(screen, lambda discs: gap(discs) < before - 2)
    line.deliver()

    after = player.finish_lean(view, support, spot)
    assert after["last"]["verdict"] == "leaned"
    assert len(drawn_discs(screen)) == len(after["board"])


def test_a_socket_that_died_in_silence_is_replaced_on_waking(open_screen):
    screen = open_screen(small=True)
    line = SlowLine(screen.page, round_trip=0)
    screen.page.reload()
    open_table(screen, "Ada", 3)
    line.withhold()
    screen.press("lobby.add_bot")
    with screen.page.expect_websocket():
        screen.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    line.deliver()
    expect(screen.page.locator(".seat bdi")).to_have_text(["Ada", "Gauss"])


def test_an_action_whose_answer_is_lost_is_applied_once(open_screen):
    screen = open_screen(small=True)
    open_table(screen, "Ada", 3)
    screen.press("lobby.add_bot")
    expect(screen.control("lobby.options", name="Gauss")).to_be_visible()
    version, sent = screen.view()["version"], []

    def lose_the_first_answers(route):
        sent.append(route.request.post_data_json)
        answer = route.fetch()
        if len(sent) == 1:
            route.abort()
        elif len(sent) == 2:
            route.fulfill(status=503, body=json.dumps({"error": {"code": "storage"}}))
        else:
            route.fulfill(response=answer)

    screen.page.route("**/actions", lose_the_first_answers)
    with screen.page.expect_response(lambda answer: answer.ok and "actions" in answer.url):
        choose_for(screen, "Gauss", "up")
    assert sent == [sent[0]] * 3
    view = screen.view()
    assert [player["name"] for player in view["players"]] == ["Gauss", "Ada"]
    assert view["version"] == version + 1
