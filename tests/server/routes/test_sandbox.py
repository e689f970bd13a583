"""Free play, undo and scene files; and the limits on practice tables."""

import json
import math

import pytest
from starlette.websockets import WebSocketDisconnect
from support.apps import next_of, socket_of
from support.browser_screen import read_locale
from support.project import ROOT
from support.rooms import Table, bearer, refused
from support.solo import Solo, laying, leaning, pieces

from polarity.learning import sandbox as free_play
from polarity.rooms import limits

WHITE = {"x": 100, "y": 0, "face": "white"}


@pytest.fixture
def sandbox(client):
    return Solo(client, "sandboxes")


def hold(sandbox, duty, colour="white", size=2):
    sandbox.call("PUT", "/hand", json={"duty": duty, "colour": colour, "size": size})
    return sandbox.view()


def load(sandbox, *discs, **more):
    sandbox.call("PUT", "/scene", json={"discs": discs, **more})
    return sandbox.view()


def kinds(view):
    return sorted((piece["kind"], piece["colour"] or "") for piece in view["board"])


def test_any_discs_are_played_in_any_order_and_undone(sandbox):
    boards = [sandbox.view()["board"]]

    def note():
        boards.append(sandbox.view()["board"])

    sandbox.call("POST", "/clear")
    note()
    # With nothing to lean on, a disc is laid flat.
    assert hold(sandbox, "lean", "black")["turn"]["duty"] == "lay_base"
    view = sandbox.play(laying(120, 0))
    note()
    for bearing in (0, 180):
        assert sandbox.play(leaning(view, bearing=bearing))["last"]["verdict"] == "leaned"
        note()
    hold(sandbox, "set_down", "white", 5)
    assert sandbox.play(laying(-150, 0))["towers"] == {"white": 5, "black": 0}
    note()
    sandbox.call("PUT", "/red", json={"face": "-"})
    black = [("base", "black"), ("leaner", "black"), ("leaner", "black")]
    assert kinds(sandbox.view()) == [*black, ("red", ""), ("tower", "white")]

    for board in reversed(boards):
        state = sandbox.call("POST", "/undo")
        assert sandbox.view()["board"] == board
    assert not state["can_undo"]
    assert refused(sandbox.send("POST", "/undo")) == (409, "nothing_to_undo")


def test_a_group_may_be_left_or_captured_in_either_colour(sandbox):
    assert refused(sandbox.send("PUT", "/hand", json={"duty": "lift"})) == (409, "no_group")
    view = load(sandbox, WHITE, {**WHITE, "x": 129, "face": "black"}, {**WHITE, "x": -100})
    assert sandbox.play(leaning(view))["last"]["verdict"] == "leaned"
    hold(sandbox, "lift")
    sandbox.lift()
    assert hold(sandbox, "lift", "black")["turn"]["lifted"] == 2
    view = sandbox.play(laying(100, 100))
    assert (view["towers"], view["turn"]["lifted"]) == ({"white": 0, "black": 2}, 0)
    sandbox.call("POST", "/undo")
    assert sandbox.view()["turn"]["lifted"] == 2


def test_a_red_fault_puts_the_red_disc_back_and_play_goes_on(sandbox):
    hold(sandbox, "lay_base", "black")
    view = sandbox.play(laying(0, -25))
    assert "red" in view["last"]["faults"]
    assert (len(pieces(view, "red")), view["turn"]["seat"]) == (1, 0)


@pytest.mark.parametrize("x", [10, 30])
def test_the_red_disc_needs_a_free_dot(sandbox, x):
    before = load(sandbox, {"x": x, "y": 0, "face": "black"})
    assert refused(sandbox.send("PUT", "/red", json={"face": "+"})) == (409, "dot_taken")
    assert sandbox.view() == before


def test_a_mat_that_is_laid_again_has_no_default_mat_beneath_it(sandbox):
    assert not sandbox.call("PUT", "/scene?undoable=false", json={"discs": [WHITE]})["can_undo"]
    sandbox.call("POST", "/clear")
    assert not sandbox.call("POST", "/undo")["can_undo"]
    assert kinds(sandbox.view()) == [("base", "white")]


def test_a_saved_scene_loads_as_it_was(client, sandbox):
    sandbox.call("PUT", "/scene", content=(ROOT / "examples" / "leaner.json").read_bytes())
    hold(sandbox, "lay_base", "black")
    sandbox.play(laying(20, 150))
    # Too near, so that the two discs close into a stack that nobody has captured.
    sandbox.play(leaning(hold(sandbox, "lean", "black"), pivot=35))
    first, other = sandbox.view(), Solo(client, "sandboxes")
    assert {"base", "leaner", "tower", "group"} == {kind for kind, _ in kinds(first)}
    other.call("PUT", "/scene", json=sandbox.call("GET")["scene"])
    second = other.view()
    assert kinds(second) == kinds(first)
    centres = [[s["centre"] for p in v["board"] for s in p["stacks"]] for v in (first, second)]
    assert max(map(math.dist, *centres)) < 0.5


def test_a_position_reported_from_a_game_is_loaded(client, sandbox):
    game = Table(client).seat().start()
    for pivot in (45, 35):
        view = game.view()
        reported = game.act(view["turn"]["seat"], "play", path=leaning(view, pivot).path)
    game.act(
        reported["turn"]["seat"],
        "lift",
        disc=min(pieces(reported, "group")[0]["stacks"][0]["discs"]),
    )
    sandbox.call("PUT", "/scene", content=client.get(f"{game.path}/report").content)
    assert kinds(sandbox.view()) == kinds(reported)


def test_a_position_reported_from_a_sandbox_needs_no_red_disc(client, sandbox):
    before = load(sandbox, WHITE)
    sandbox.play(leaning(before))
    sandbox.call("PUT", "/scene", content=client.get(f"{sandbox.path}/report").content)
    assert kinds(sandbox.view()) == kinds(before)


def test_a_try_that_empties_the_mat_can_be_reported(client, sandbox):
    load(sandbox, WHITE, {**WHITE, "x": 129, "face": "black"})
    hold(sandbox, "lift")
    assert sandbox.lift()["board"] == []
    assert client.get(f"{sandbox.path}/report").json()["gesture"]["duty"] == "lift"


@pytest.mark.parametrize("route", ["/undo", "/clear"])
def test_a_scene_brings_its_own_set_until_it_is_undone_or_cleared(sandbox, route):
    assert load(sandbox, WHITE, set={"circle": 300})["set"]["circle"] == 300
    sandbox.call("POST", route)
    assert sandbox.view()["set"]["circle"] == 450


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b"", "is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", "is not text"),
        (b'{"discs": [}', "line 1, column 12"),
        ({"discs": [{**WHITE, "face": "green"}]}, "discs[0].face"),
        ({"discs": [WHITE], "set": {"mass": 0}}, "mass must be"),
        ({"discs": [WHITE, {**WHITE, "x": 110}]}, "discs[0] and discs[1] overlap"),
        ({"discs": [WHITE, {**WHITE, "x": 900}]}, "discs[1] is outside the circle"),
        ({"discs": [{**WHITE, "count": 105}]}, "holds 104 at most"),
        ({"discs": [WHITE, {**WHITE, "x": 129, "face": "-"}]}, "touching the red disc"),
    ],
)
def test_a_bad_scene_is_refused_with_its_cause_and_changes_nothing(sandbox, file, cause):
    before = sandbox.view(), sandbox.call("GET")
    content = file if isinstance(file, bytes) else json.dumps(file)
    answer = sandbox.send("PUT", "/scene", content=content)
    status, code = refused(answer)
    assert (status, code.startswith("bad_scene")) == (422, True)
    assert f"errors.{code}" in read_locale("fr")
    assert cause in answer.json()["error"]["message"]
    assert (sandbox.view(), sandbox.call("GET")) == before


def test_a_scene_that_takes_too_long_to_settle_is_given_up(sandbox, monkeypatch):
    monkeypatch.setattr("polarity.physics.budget.MOST_WORK", 40)
    before = sandbox.view()
    answer = sandbox.send("PUT", "/scene", json={"discs": [WHITE]})
    assert refused(answer) == (422, "bad_scene_restless")
    assert sandbox.view() == before


def test_a_full_mat_takes_no_more_discs(sandbox):
    load(sandbox, {**WHITE, "count": 103})
    hold(sandbox, "set_down")
    assert refused(sandbox.act(laying(-200, 0).model_dump())) == (409, "not_your_turn")
    hold(sandbox, "lay_base")
    assert sandbox.play(laying(-200, 0))["last"]["played"]
    assert refused(sandbox.act(laying(-150, 150).model_dump())) == (409, "not_your_turn")


def test_undo_goes_back_only_so_far(sandbox, monkeypatch):
    monkeypatch.setattr(free_play, "MOST_UNDOS", 2)
    for _ in range(3):
        sandbox.call("POST", "/clear")
    assert [sandbox.call("POST", "/undo")["can_undo"] for _ in range(2)] == [True, False]


def test_only_its_owner_changes_a_sandbox_and_only_a_sandbox(client, sandbox):
    game, tutorial = Table(client).seat(), Solo(client, "tutorials")
    assert refused(client.post(f"{sandbox.own_path}/clear")) == (401, "no_token")
    for code, token in ((game.code, game.host), (tutorial.code, tutorial.token)):
        answer = client.post(f"/api/sandboxes/{code}/clear", headers=bearer(token))
        assert refused(answer) == (409, "wrong_mode")
    assert refused(sandbox.act({"type": "resign"})) == (409, "wrong_mode")
    assert refused(client.post(f"{sandbox.path}/seats", json={"name": "Ada"}))[0] == 409


def test_practice_tables_are_few_and_leave_room_for_games(client, monkeypatch):
    monkeypatch.setattr(limits, "MOST_PRACTICE_TABLES", 3)
    routes = ("/api/practice", "/api/sandboxes", "/api/tutorials")
    assert [client.post(route).status_code for route in routes] == [201] * 3
    for route in routes:
        assert refused(client.post(route)) == (429, "too_many_practice_tables")
    Table(client)


def test_a_practice_table_closes_at_its_time_even_while_watched(client, monkeypatch):
    lasting = Solo(client, "sandboxes")
    monkeypatch.setattr(limits, "PRACTICE_SECONDS", 0)
    brief = Solo(client, "sandboxes")
    with socket_of(brief, brief.token) as (socket, _):
        client.portal.call(client.app.state.rooms.open.sweep, limits.IDLE_SECONDS)
        with pytest.raises(WebSocketDisconnect):
            next_of(socket, "view")
    assert refused(brief.send("GET")) == (404, "no_such_room")
    lasting.call("GET")
