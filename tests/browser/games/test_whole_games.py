"""Games from the home screen to the scores."""

from unittest.mock import ANY

import pytest
from playwright.sync_api import expect
from support.browser_player import Player, pieces


def next_try(screen):
    """The view at a person's next try, or at the end."""
    return screen.shown(
        lambda view: (
            view["phase"] == "over"
            or (view["turn"] and not view["players"][view["turn"]["seat"]]["bot"])
        )
    )


def deed_of(verdict, faults):
    return "converted" if "fell" in faults else verdict


def check_scores(screen, view):
    screen.reveal_bets(view)
    standings = sorted(view["result"]["players"], key=lambda standing: standing["rank"])
    scores = ["–" if s["score"] is None else str(s["score"]).replace("-", "−") for s in standings]
    page = screen.page
    expect(page.locator(".score-row bdi")).to_have_text([s["name"] for s in standings])
    expect(page.locator(".score-row .rank")).to_have_text([str(s["rank"]) for s in standings])
    expect(page.locator(".score-row .score")).to_have_text(scores)
    for winner in view["result"]["winners"]:
        expect(page.get_by_role("heading", level=1)).to_contain_text(winner)


@pytest.mark.parametrize(
    ("discs", "to_the_end"), [(21, False), pytest.param(52, True, marks=pytest.mark.full)]
)
@pytest.mark.one_device
def test_three_seats_in_which_a_person_leans_converts_and_captures(screen, discs, to_the_end):
    ada = 1
    player = Player(screen)
    screen.new_game(["Ben", "Ada", None], preset="original", discs=discs, red="forgiving")
    screen.skip_bots()
    for name, bet in (("Ben", ("white", 4)), ("Ada", ("black", 5))):
        screen.press("bets.i_am", name=name)
        screen.bet(*bet)
    screen.press("bases.approve_all")

    done = set()
    while (view := next_try(screen))["phase"] != "over":
        turn = view["turn"]
        can_snap = turn["duty"] == "lean" and pieces(view, "base", turn["colour"])
        if not to_the_end and {"leaned", "converted", "captured"} <= done:
            screen.resign(next(p["name"] for p in view["players"] if not p["eliminated"]))
            screen.after(view)
        elif turn["seat"] == ada:
            converting = "leaned" in done and "converted" not in done
            player.play(view, converting=converting)
            done |= {deed_of(e["verdict"], e["faults"]) for e in player.events if e["seat"] == ada}
        elif can_snap and "captured" not in done:
            player.snap(view)  # Bots seldom leave anything to capture, so Ben does.
        else:
            player.play(view)

    check_scores(screen, view)
    record = screen.download_record()
    assert record["setup"]["rules"]["discs"] == discs
    hers = [entry for entry in record["log"] if entry.get("seat") == ada]
    assert hers[0]["action"] == {"id": ANY, "type": "bet", "colour": "black", "number": 5}
    tries = [(e["action"], e["outcome"]) for e in hers if "outcome" in e]
    assert {"leaned", "lifted", "captured"} <= {outcome["verdict"] for _, outcome in tries}
    assert any("fell" in outcome["faults"] and not action["release"] for action, outcome in tries)


@pytest.mark.parametrize("discs", [20, pytest.param(52, marks=pytest.mark.full)])
@pytest.mark.one_device
def test_five_seats_and_a_rematch(screen, discs):
    player = Player(screen)
    screen.new_game(["Ada", None, None, None, None], discs=discs)
    screen.skip_bots()
    screen.bet("white", 6)
    screen.press("bases.approve")
    while (view := next_try(screen))["phase"] != "over":
        player.play(view)
    assert view["ending"] == "empty_hand"
    check_scores(screen, view)

    first_game = screen.code
    screen.press("score.rematch")
    screen.bet("black", 4)
    again = screen.shown(lambda view: view["phase"] == "bases")
    assert screen.code != first_game
    assert [p["name"] for p in again["players"]] == [p["name"] for p in view["players"]]


@pytest.mark.one_device
def test_the_base_game_for_two(screen):
    player = Player(screen)
    screen.new_game(["Ada", "Ben"], discs=12)
    winner = screen.shown(lambda view: view["drawn"] is not None)["drawn"]
    names = {"black": ["Ada", "Ben"][winner], "white": ["Ben", "Ada"][winner]}
    screen.press("colour_title.black")
    for colour in ("white", "black"):
        expect(
            screen.control(f"bases.lays.{colour}", "heading", name=names[colour])
        ).to_be_visible()
        screen.press("bases.approve")
    while (view := next_try(screen))["phase"] != "over":
        player.play(view)

    assert view["players"][winner]["colour"] == "black"
    [name] = view["result"]["winners"]
    expect(screen.control("score.wins_one", "heading", names=name)).to_be_visible()
    expect(screen.page.locator(".score-bet")).to_have_count(0)
