"""Aids, replays and the settings that go with them."""

import json
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect
from support.browser_axe import serious_findings
from support.games import bot_game
from support.rooms import Table, lean_beside_a_base

from polarity.formats.record import write_record


@pytest.fixture
def client(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client:
        yield client


def at_the_table(open_screen, server, table, **options):
    return open_screen(
        at=f"{server.url}/#/room/{table.code}/seats/{'.'.join(table.tokens)}", **options
    )


def picture(screen):
    """Of the canvas alone, once it has stopped drawing."""
    page, before = screen.page, None
    page.locator("canvas[data-moving=false]").wait_for()
    while before != (before := page.evaluate("painting.frames")):
        page.wait_for_timeout(400)
    panels = page.locator(".room > :not(canvas)")
    fade = "(panels, opacity) => panels.forEach((panel) => { panel.style.opacity = opacity; })"
    panels.evaluate_all(fade, "0")
    shot = screen.screenshot()
    panels.evaluate_all(fade, "")
    return shot


def downloaded(screen):
    with screen.page.expect_download() as download:
        screen.press("aids.report.label", "link")
    return json.loads(Path(download.value.path()).read_bytes())


def discs_shown(screen):
    return sorted(screen.page.locator("canvas").evaluate("canvas => canvas.discs?.() ?? []"))


def replay_of(open_screen, server, client, record, **options):
    code = client.post("/api/records", content=record).json()["code"]
    screen = open_screen(at=f"{server.url}/#/replay/{code}", **options)
    return screen, client.get(f"/api/rooms/{code}/replay").json()


def at_step(screen, step):
    expect(screen.page.locator("main")).to_have_attribute("data-step", str(step))


def test_each_aid_is_drawn_and_the_table_is_then_idle(open_screen, server, client):
    table = Table(client).seat(tremor=0).start()
    view = table.view()
    table.act(view["turn"]["seat"], "play", path=[[60, *lean_beside_a_base(view).values()]])
    screen = at_the_table(open_screen, server, table, small=True)
    page = screen.page
    screen.press("aids.title")
    pictures = [picture(screen)]
    for kind in ("field", "leans", "risks"):
        drawn = page.evaluate("painting.frames")
        screen.press(f"aids.{kind}.label", "checkbox")
        page.wait_for_function("before => painting.frames > before", arg=drawn)
        pictures.append(picture(screen))
    expect(page.locator(".aids-key b")).to_have_text(["1", "0", "0"])
    assert serious_findings(page) == []
    assert downloaded(screen)["gesture"]["outcome"]["verdict"] == "leaned"
    page.keyboard.press("Escape")
    expect(screen.control("aids.title")).to_be_focused()
    screen.press("aids.hint.ask")
    expect(page.locator(".aids-hint")).to_contain_text("under the arrow")
    assert len({*pictures, picture(screen)}) == 5


def test_the_settings_of_the_form_reach_the_room(open_screen):
    screen = open_screen(small=True)
    screen.fill_seats(["Ada", None])
    levels = screen.control("setup.level_of", "combobox", number=2)
    expect(levels.get_by_role("option")).to_have_text(["Novice", "Seasoned", "Expert"])
    levels.select_option("novice")
    screen.control("setup.tremor_of", "combobox", number=1).select_option("0")
    screen.page.get_by_label(screen.text("setup.aids.label")).uncheck()
    assert serious_findings(screen.page) == []
    screen.press("setup.start")
    screen.press("aids.title_off")
    expect(screen.page.locator(".aids").get_by_role("checkbox")).to_have_count(0)
    view = screen.view()
    assert view["aids"] is False
    assert [(each["bot"], each["tremor"]) for each in view["players"]] == [(None, 0), ("novice", 1)]


def test_a_guest_turns_their_tremor_off_in_the_lobby(open_screen, server, client):
    table = Table(client, aids=False)
    table.tokens.append(table.post("seats", {"name": "Ada"}).json()["token"])
    screen = at_the_table(open_screen, server, table, phone=True)
    expect(screen.page.locator(".table-settings")).to_contain_text("No aids")
    screen.press("lobby.options", name="Ada")
    screen.control("setup.tremor_of", "combobox", number=1).select_option("0")
    expect(screen.page.locator(".seat-who")).to_contain_text("No tremor")
    assert serious_findings(screen.page) == []


@pytest.mark.parametrize("phone", [True, pytest.param(False, marks=pytest.mark.full)])
def test_a_replay_steps_scrubs_and_orbits(open_screen, server, client, phone):
    game = bot_game()
    screen, replay = replay_of(open_screen, server, client, write_record(game), phone=phone)
    page, steps = screen.page, replay["steps"]
    canvas = page.locator("canvas[data-moving=false]")
    canvas.wait_for()
    screen.press("replay.go.next")
    at_step(screen, 1)
    assert discs_shown(screen) == sorted(stack["centre"] for stack in steps[1]["stacks"])
    assert downloaded(screen)["gesture"]["outcome"]["verdict"] == steps[1]["event"]["verdict"]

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
def test_a_step_is_animated_only_if_the_physics_agrees(open_screen, server, client, remanence):
    record = json.loads(write_record(bot_game()))
    record["setup"]["set"]["remanence"] = remanence
    screen, replay = replay_of(open_screen, server, client, json.dumps(record), small=True)
    page = screen.page
    page.emulate_media(reduced_motion="no-preference")
    page.locator("canvas[data-moving=false]").evaluate("""canvas => {
        window.highest = 0;
        const heights = () => canvas.discs().map((centre) => centre[2]);
        setInterval(() => { highest = Math.max(highest, ...heights()); }, 5);
    }""")
    screen.press("replay.go.play")
    at_step(screen, 2)
    screen.press("replay.go.pause")
    assert discs_shown(screen) == sorted(s["centre"] for s in replay["steps"][2]["stacks"])
    agrees = remanence == 0.38
    assert (page.evaluate("highest") > 25) == agrees
    expect(page.get_by_text(screen.text("replay.stills"))).to_have_count(int(not agrees))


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
