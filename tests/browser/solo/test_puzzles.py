"""Puzzles, solved with a finger on the page."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect
from puzzle_mining.clue import READING_FRAMES
from support.browser_player import Player, pieces, spot_of
from support.browser_solo import SoloScreen
from support.puzzles import FIRST_OF_KIND, each_puzzle

from polarity.bots.motions import towards
from polarity.puzzles.collection import shipped

MOST_TRIES = 5  # The hand trembles, and the most delicate solution fails one try in four.


def follow_clues(screen, player, puzzle):
    """One go at it. Returns whether it was solved."""
    view = screen.shown()
    while view["turn"] and view["turn"]["seat"] == 0:
        if view["turn"]["duty"] == "lift":
            view = player.lift(view)
            continue
        screen.press("puzzles.clue")
        if view["turn"]["duty"] == "set_down":
            screen.press("hand.set_down")
            view = screen.after(view)
            continue
        player.bring_in()
        grip = puzzle.solution[-1]
        if grip.kind == "convert":
            view = player.finish_conversion(view)
            continue
        player.wait_until_down()
        player.wait_for_the_band(READING_FRAMES)
        centre = (grip.support.x, grip.support.y)
        support = {"stacks": [{"centre": centre}]}
        view = player.finish_lean(view, support, towards(centre, grip.bearing, grip.reach))
    return "passed" in screen.page.locator(".verdict").get_attribute("class")


def solve(screen, player, puzzle):
    for _ in range(MOST_TRIES):
        if follow_clues(screen, player, puzzle):
            return
        try_again(screen)
    pytest.fail(f"{puzzle.id} was not solved in {MOST_TRIES} tries")


def try_again(screen):
    view = screen.shown()
    screen.press("puzzles.retry")
    screen.after(view)


@each_puzzle(quick=())
def test_each_puzzle_is_solved_by_touch(open_screen, server, puzzle):
    screen = open_screen(phone=True, kind=SoloScreen)
    player = Player(screen)
    screen.page.goto(f"{server.url}/#/puzzles/{puzzle.id}")
    solve(screen, player, puzzle)
    screen.press("home.puzzles", "link")
    expect(screen.page.locator(".puzzle-list .solved")).to_have_count(1)


@pytest.mark.one_device
def test_the_days_puzzle_starts_a_streak_and_gives_a_line_to_share(open_screen):
    puzzle = FIRST_OF_KIND["capture"]
    day = 20_000 // len(shipped()) * len(shipped()) + shipped().index(puzzle)
    noon = datetime(1970, 1, 1, 12, tzinfo=UTC) + timedelta(days=day)
    screen = open_screen(phone=True, language="fr", kind=SoloScreen, timezone_id="Europe/Paris")
    page, player = screen.page, Player(screen)
    page.clock.set_fixed_time(noon)
    screen.press("home.puzzle", "link")
    expect(screen.control("puzzles.capture.title", "heading")).to_be_visible()

    view = player.lift(screen.shown())
    player.set_down(view, spot_of(pieces(view, "base")[0]))
    expect(page.locator(".verdict.failed")).to_be_visible()
    try_again(screen)
    solve(screen, player, puzzle)
    screen.press("puzzles.share.open")
    line = f"🟥🟩 · avec un indice · 1 jour de suite · http.*#/puzzles/{puzzle.id}$"
    expect(screen.control("puzzles.share.line", "textbox")).to_have_value(re.compile(line))

    page.keyboard.press("Escape")
    screen.press("common.home", "link")
    expect(page.locator("#about-puzzle")).to_have_text("Réussi · 1 jour de suite")
    page.clock.set_fixed_time(noon + timedelta(days=2))
    page.reload()
    expect(page.locator("#about-puzzle")).to_have_text(screen.text("home.about.puzzle"))


def test_a_link_to_no_puzzle_says_so(open_screen, server):
    screen = open_screen(at=f"{server.url}/#/puzzles/nothing")
    expect(screen.page.get_by_role("status")).to_have_text(screen.text("errors.no_such_puzzle"))
