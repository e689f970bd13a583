"""Five friends in five browsers, from the invitation to the rematch."""

import pytest
from playwright.sync_api import expect
from support.browser_friends import gather
from support.browser_player import Player

NAMES = ["Ada", "Ben", "Cy", "Di", "Eve"]
BETS = [("white", 4), ("black", 5), ("white", 6), ("black", 4), ("white", 5)]
ONE_DISC_EACH = 15


@pytest.mark.parametrize("discs", [ONE_DISC_EACH, pytest.param(52, marks=pytest.mark.full)])
def test_five_browsers_play_through_a_reload_and_a_restart(open_screen, server, discs):
    screens = gather(open_screen, NAMES, discs=discs, red="forgiving")
    host = screens[0]
    for screen, bet in zip(screens, BETS, strict=True):
        screen.bet(*bet)
    for screen in screens:
        screen.press("bases.approve")
    view = host.shown(lambda view: view["turn"])

    def reload(screen):
        screen.page.reload()

    def restart(_):
        server.kill()
        for screen in screens:
            expect(screen.page.get_by_text(screen.text("play.reconnecting"))).to_be_visible()
        server.start()

    players, played = [Player(screen) for screen in screens], set()
    mishaps = [None, reload, None, None, restart]
    while view["phase"] != "over":
        seat = view["turn"]["seat"]
        if mishaps and (mishap := mishaps.pop(0)):
            mishap(screens[seat])
        expect(screens[seat].page.locator(".dock.yours")).to_be_visible()
        assert screens[seat].shown() == view
        # The first lean would end the short game, so it waits for the fifth player.
        waits = discs == ONE_DISC_EACH and mishaps
        view = players[seat].pass_turn(view) if waits else players[seat].play(view)
        played.add(seat)

    assert not mishaps
    assert played == set(range(5))
    assert [(p["bet"]["colour"], p["bet"]["number"]) for p in view["players"]] == BETS
    for screen in screens:
        expect(screen.control("score.over", "heading")).to_be_visible()

    first_game = host.code
    screens[3].reveal_bets(view)
    screens[3].press("score.rematch")
    for screen, name in zip(screens, NAMES, strict=True):
        expect(screen.control("bets.title", "heading", name=name)).to_be_visible()
    assert len({screen.code for screen in screens} - {first_game}) == 1
