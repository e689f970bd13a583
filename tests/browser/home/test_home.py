"""This browser's games, and games from a file."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect
from support.browser_friends import open_table, start_duel
from support.browser_player import Player


def test_games_are_listed_downloaded_and_reopened(open_screen, tmp_path):
    screen = open_screen(small=True)
    page, rows = screen.page, screen.page.locator(".games li")
    screen.new_game(["Ada", "Ben"], discs=12)
    start_duel([screen, screen])
    screen.resign("Ada")
    won = screen.control("score.wins_one", "heading", names="Ben")
    expect(won).to_be_visible()
    finished = screen.code
    screen.press("common.home", "link")
    open_table(screen, "Cy", 3)
    waiting = screen.code
    screen.press("common.home", "link")
    day = r"\w{3} \d\d?, \d{4}"
    expect(rows).to_have_text(
        [
            re.compile(f"^CyWaiting for players · {day} · {waiting}$"),
            re.compile(f"^Ada and BenWon by Ben · {day} · {finished}Replay$"),
        ]
    )

    with page.expect_download() as download:
        screen.press("home.games.download", "link", code=finished)
    page.get_by_role("link", name="Ada and Ben").click()
    expect(won).to_be_visible()

    screen.press("common.home", "link")
    screen.press("home.games.replay_of", "link", code=finished)
    expect(screen.control("replay.won_one", "heading", names="Ben")).to_be_visible()

    other = open_screen(small=True)
    other.open_more()
    record, picker = tmp_path / "game.json", other.page.get_by_label("Open a game record")
    record.write_text("{}")
    picker.set_input_files(record)
    expect(other.page.get_by_role("alert")).to_have_text(other.text("errors.bad_record"))
    # Padded beyond the limit on bodies, which it only passes compressed.
    record.write_bytes(Path(download.value.path()).read_bytes() + b" " * 1_200_000)
    picker.set_input_files(record)
    expect(other.control("replay.won_one", "heading", names="Ben")).to_be_visible()
    other.press("replay.result", "link")
    expect(other.control("score.wins_one", "heading", names="Ben")).to_be_visible()
    expect(other.control("score.record", "link")).to_have_count(0)


def test_a_room_that_is_gone_is_asked_for_once(screen):
    page, asked = screen.page, []
    open_table(screen, "Ada", 3)
    page.evaluate("""() => {
        const rooms = JSON.parse(localStorage["polarity.rooms"]);
        localStorage["polarity.rooms"] = JSON.stringify([{ code: "BBBBBB", tokens: [] }, ...rooms]);
    }""")
    page.on("request", lambda request: asked.append(request.url))
    screen.press("common.home", "link")
    expect(page.locator(".games li")).to_have_count(1)
    page.reload()
    expect(page.locator(".games li")).to_have_count(1)
    assert sum(url.endswith("BBBBBB") for url in asked) == 1


def test_a_wrong_code_can_be_corrected_in_place(screen):
    screen.open_more()
    field = screen.control("invite.code", "textbox")
    field.fill("bbbbbb")
    screen.press("home.join")
    expect(field).to_have_accessible_description(screen.text("errors.no_such_room"))
    expect(field).to_be_focused()
    expect(field).to_have_value("bbbbbb")


@pytest.mark.one_device
def test_one_click_starts_a_game_against_two_bots(screen):
    screen.press("home.quick")
    expect(screen.page.locator(".bet")).to_be_visible()
    players = screen.view()["players"]
    assert [player["bot"] for player in players] == [None, "novice", "novice"]


def test_the_home_page_offers_four_things(screen):
    offered = [screen.text(f"home.{name}") for name in ("quick", "tutorial", "puzzle", "more")]
    expect(screen.page.locator("main :is(a, button, input)")).to_have_text(offered)


def test_play_now_remembers_the_name_given_under_the_scores_and_the_level_beaten(screen):
    screen.page.evaluate("""localStorage["polarity.beaten"] = '["novice"]'""")
    screen.page.reload()
    expect(screen.page.locator("#about-quick")).to_contain_text(screen.text("setup.levels.steady"))
    screen.page.route("**/api/rooms", with_a_last_disc_each)
    screen.press("home.quick")
    screen.bet("white", 4)
    screen.skip_bots()
    screen.press("bases.approve")
    view = screen.shown(is_over_or_mine)
    if not view["result"]:
        screen.resign(screen.text("setup.player", number=1))
    screen.reveal_bets(screen.shown(lambda view: view["result"]))
    screen.control("home.your_name", "textbox").fill("Zoé")
    screen.press("common.home", "link")
    screen.press("home.quick")
    expect(screen.page.locator(".bet")).to_be_visible()
    seated = [(player["name"], player["bot"]) for player in screen.view()["players"]]
    assert seated == [("Zoé", None), ("Gauss", "steady"), ("Tesla", "steady")]


@pytest.mark.full
def test_a_real_win_opens_the_next_level_and_a_loss_offers_the_review(open_screen):
    """With one disc each, whoever leans first wins. The draw says who that is."""
    screen, winners = open_screen(phone=True), set()
    page, player, me = screen.page, Player(screen), screen.text("setup.player", number=1)
    page.route("**/api/rooms", with_a_last_disc_each)
    while me not in winners:
        assert screen.text("setup.levels.novice") in page.locator("#about-quick").inner_text()
        screen.press("home.quick")
        screen.bet("white", 4)
        screen.press("bases.approve")
        while not (view := screen.shown(is_over_or_mine))["result"]:
            player.play(view)
        screen.reveal_bets(view)
        winners = set(view["result"]["winners"])
        if me not in winners:
            expect(screen.control("home.review", "link")).to_be_visible()
            screen.press("common.home", "link")
    screen.press("home.next_level", level=screen.text("setup.levels.steady"))
    expect(page.locator(".bet")).to_be_visible()
    assert [player["bot"] for player in screen.view()["players"]] == [None, "steady", "steady"]


def is_over_or_mine(view):
    return view["result"] or (view["turn"] or {}).get("seat") == 0


def with_a_last_disc_each(route):
    route.continue_(post_data=route.request.post_data_json | {"rules": {"discs": 9}})
