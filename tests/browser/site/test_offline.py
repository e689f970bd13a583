"""One visit, then no network, on a phone."""

import pytest
from playwright.sync_api import expect
from support.browser_companion import AUTHORS_HANDS, AUTHORS_SCORES, NAMES, after_the_bets
from support.browser_player import Player
from support.browser_tutorial import at_step, finish_tutorial, move_on


@pytest.fixture
def visitor(visit, host):
    """On the page of the first visit, which has not been reloaded."""
    visitor = visit(language="fr")
    asked = []
    visitor.page.context.on("request", lambda request: asked.append(request.url))
    visitor.wait_for_offline_copy()
    # The page and its copy share one download of the engine.
    engine = [path for path in host.sent if path.endswith(".bin")]
    assert len(engine) == len(set(engine)) > 0
    visitor.lose_network(host)
    yield visitor
    assert asked
    assert [url for url in asked if not url.removeprefix("blob:").startswith(host.origin)] == []


def own_turn(visitor):
    return visitor.shown(
        lambda view: view["phase"] == "over" or (view["turn"] and view["turn"]["seat"] == 0)
    )


def start_against_two_bots(visitor):
    visitor.press("home.quick")
    visitor.skip_bots()
    visitor.bet("white", 5)
    visitor.press("bases.approve")
    return own_turn(visitor)


def reload_in_mid_game(visitor):
    before = own_turn(visitor)
    visitor.page.reload()
    after = own_turn(visitor)
    assert before["phase"] == "playing"
    assert (after["board"], after["turn"]) == (before["board"], before["turn"])


def score_the_authors_example(visitor):
    phone = visitor.companion
    after_the_bets(phone)
    phone.start()
    phone.press("play.end")
    phone.fill_count(11, 9, AUTHORS_HANDS)
    phone.press("count.send")
    phone.reveal(NAMES)
    phone.shows_scores(AUTHORS_SCORES)
    assert "Isabelle" in phone.download("result.sheet").read_text("utf-8")


def test_a_lesson_a_move_against_bots_a_reload_and_the_companion(visitor):
    player = Player(visitor)
    visitor.press("home.tutorial", "link")
    player.lean(at_step(visitor, "lean"))
    move_on(visitor, "lean")
    visitor.go_home()

    player.play(start_against_two_bots(visitor))
    reload_in_mid_game(visitor)
    visitor.go_home()
    score_the_authors_example(visitor)


@pytest.mark.full
def test_the_whole_tutorial_a_game_of_52_discs_through_a_reload_and_the_companion(visitor):
    page, player = visitor.page, Player(visitor)
    page.reload()
    finish_tutorial(visitor, player)
    expect(page.locator(".coach nav .passed")).to_have_count(7)
    visitor.go_home()

    view = start_against_two_bots(visitor)
    for _ in range(3):
        player.play(view)
        view = own_turn(visitor)
    reload_in_mid_game(visitor)
    while (view := own_turn(visitor))["phase"] != "over":
        player.play(view)
    visitor.reveal_bets(view)
    expect(page.get_by_role("heading", level=1)).to_contain_text(view["result"]["winners"][0])
    record = visitor.download_record()
    assert (record["setup"]["rules"]["discs"], view["ending"]) == (52, "empty_hand")
    assert [bool(each["bot"]) for each in view["players"]] == [False, True, True]
    visitor.go_home()

    score_the_authors_example(visitor)
