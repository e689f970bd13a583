"""An evening on simulated magnets. Its games end by resigning."""

import pytest
from playwright.sync_api import expect
from support.browser_evening import Sheet, choose_games, shows_standings
from support.evenings import Evening


def play(screen, names, resigning):
    for name in names:
        screen.press("bets.i_am", name=name)
        screen.bet("white", 4)
    screen.press("bases.approve_all")
    view = screen.shown(lambda view: view["turn"])
    for name in resigning:
        screen.resign(name)
    screen.reveal_bets(view)
    return names[view["drawn"]]


@pytest.mark.one_device
def test_four_people_at_one_screen_play_the_variant_in_turn(open_screen):
    screen = open_screen(small=True)
    screen.fill_seats(["Ada", "Bo", "Cy", "Di"])
    choose_games(screen, 2)
    screen.press("setup.start")
    first = play(screen, ["Ada", "Bo", "Cy"], resigning=["Cy", "Ada"])
    sheet = Sheet(screen)
    shows_standings(screen.page, {"Bo": 4, "Ada": 2, "Di": 2, "Cy": 0})
    sheet.start_game(2)
    second = play(screen, ["Ada", "Bo", "Di"], resigning=["Bo", "Ada"])
    assert second == {"Ada": "Bo", "Bo": "Di", "Cy": "Di"}[first]
    Sheet(screen).says("evening.champions_one", names="Di")


@pytest.mark.full
def test_a_spare_screen_shows_the_mat_and_follows_the_players_reveal(open_screen, server, client):
    evening = Evening(client, games=1, mode="digital").start()
    spare = open_screen(small=True, at=f"{server.url}/#/watch/{evening.code}")
    turn = evening.view()["turn"]
    expect(spare.page.locator(f".real-turn.{turn['colour']} bdi")).to_have_text(
        evening.names[turn["seat"]]
    )
    expect(spare.page.locator("canvas.table")).to_be_visible()
    evening.act(0, "resign")
    view = evening.act(2, "resign")
    player = open_screen(
        small=True, at=f"{server.url}/#/room/{evening.code}/seats/{evening.keys['Bo']}"
    )
    expect(spare.page.locator(".score-row")).to_have_count(3)
    expect(spare.page.locator(".standings")).to_have_count(0)
    player.reveal_bets(view)
    expect(spare.page.locator(".champions")).to_have_text("Bo wins the evening")
