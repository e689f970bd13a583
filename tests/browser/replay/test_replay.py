"""Replays of finished games."""

import json

import pytest
from playwright.sync_api import expect
from support.browser_axe import serious_findings
from support.browser_seats import problem_report
from support.games import bot_game
from support.rooms import Table

from polarity.formats.record import write_record

# From inside the page, so that a slow test cannot pause a step late.
PLAY_UNTIL_STEP = """(button, step) => {
    const main = document.querySelector("main");
    const pause = () => Number(main.dataset.step) === step && button.click();
    new MutationObserver(pause).observe(main, { attributeFilter: ["data-step"] });
    button.click();
}"""


def discs_shown(screen):
    return sorted(screen.page.locator("canvas").evaluate("canvas => canvas.discs?.() ?? []"))


def replay_of(open_screen, client, record, **options):
    screen = open_screen(**options)
    code = client.post("/api/records", content=record).json()["code"]
    screen.page.evaluate(f"location.hash = '#/replay/{code}'")
    return screen, client.get(f"/api/rooms/{code}/replay").json()


def at_step(screen, step):
    expect(screen.page.locator("main")).to_have_attribute("data-step", str(step))


@pytest.mark.parametrize("phone", [True, pytest.param(False, marks=pytest.mark.full)])
@pytest.mark.one_device
def test_a_replay_steps_scrubs_and_orbits(open_screen, server, client, phone):
    game = bot_game()
    screen, replay = replay_of(open_screen, client, write_record(game), phone=phone)
    page, steps = screen.page, replay["steps"]
    canvas = page.locator("canvas[data-moving=false]")
    canvas.wait_for()
    screen.press("replay.go.next")
    at_step(screen, 1)
    assert discs_shown(screen) == sorted(stack["centre"] for stack in steps[1]["stacks"])
    assert problem_report(screen)["gesture"]["outcome"]["verdict"] == steps[1]["event"]["verdict"]

    assert serious_findings(page) == []
    chart = page.locator(".replay-chart > div")
    chart.scroll_into_view_if_needed()
    box = chart.bounding_box()
    middle = box["y"] + box["height"] / 2
    screen.drag((box["x"] + 50, middle), (box["x"] + box["width"] - 2, middle))
    at_step(screen, len(steps) - 1)
    scores = [str(player.score).replace("-", "−") for player in game.result.players]
    expect(page.locator(".replay-standings b")).to_have_text(scores)
    page.keyboard.press("ArrowLeft")
    at_step(screen, len(steps) - 2)
    screen.control("replay.moment", "slider").press("Home")
    at_step(screen, 0)

    box, places = canvas.bounding_box(), []
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    for turn in (
        lambda: None,
        lambda: screen.drag((x, y), (x + 80, y)),
        lambda: canvas.press("ArrowRight"),
        lambda: canvas.press("+"),
    ):
        turn()
        places.append(round(canvas.evaluate("canvas => canvas.project(0, 100, 0).x")))
    assert len(set(places)) == 4
    at_step(screen, 0)


@pytest.mark.parametrize("remanence", [0.38, pytest.param(0.33, marks=pytest.mark.full)])
@pytest.mark.one_device
def test_a_step_is_animated_only_if_the_physics_agrees(open_screen, server, client, remanence):
    record = json.loads(write_record(bot_game()))
    record["setup"]["set"]["remanence"] = remanence
    screen, replay = replay_of(open_screen, client, json.dumps(record), small=True)
    page = screen.page
    page.emulate_media(reduced_motion="no-preference")
    page.locator("canvas[data-moving=false]").evaluate("""canvas => {
        window.highest = 0;
        const heights = () => canvas.discs().map((centre) => centre[2]);
        setInterval(() => { highest = Math.max(highest, ...heights()); }, 5);
    }""")
    screen.control("replay.go.play").evaluate(PLAY_UNTIL_STEP, 2)
    at_step(screen, 2)
    expect(screen.control("replay.go.play")).to_be_visible()
    assert discs_shown(screen) == sorted(s["centre"] for s in replay["steps"][2]["stacks"])
    agrees = remanence == 0.38
    assert (page.evaluate("highest") > 25) == agrees
    expect(page.get_by_text(screen.text("replay.stills"))).to_have_count(int(not agrees))


@pytest.mark.one_device
def test_a_real_tables_game_shows_its_chart_once_it_is_over(open_screen, server, client):
    table = Table(client, 4, mode="companion").seat()
    table.act(None, "track", level="faults")
    table.act(None, "place_red", face="+")
    table.act(None, "leaned")
    table.act(1, "resign")
    screen = open_screen(at=f"{server.url}/#/replay/{table.code}", phone=True, language="fr")
    page = screen.page
    expect(page.get_by_role("status")).to_have_text(screen.text("replay.too_early"))
    table.act(None, "finish", white=4, black=0, hands=[3, 5, 3, 5])
    page.reload()
    expect(page.locator(".replay-standings bdi")).to_have_text(["Ada et Cy", "Bo et Di"])
    screen.activate(page.get_by_role("button", name="L’équipe noire quitte la partie."))
    at_step(screen, 2)
    expect(page.locator(".replay-standings b").last).to_have_text("Hors jeu")
    expect(page.locator("canvas")).to_have_count(0)
    assert serious_findings(page) == []
