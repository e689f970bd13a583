import gc
import gzip
import json
import weakref

import pytest
from support.apps import running
from support.command import run
from support.games import bot_game
from support.rooms import MISS, Table, bearer, lean_beside_a_base, refused
from support.solo import Solo, leaning

from polarity.formats.record import first_state, write_record
from polarity.rooms import limits, open_rooms


def opened(client, record):
    answer = client.post("/api/records", content=gzip.compress(record))
    return f"/api/rooms/{answer.json()['code']}"


def settle(capsys, tmp_path, scene):
    (tmp_path / "scene.json").write_text(json.dumps(scene))
    return run(capsys, "settle", tmp_path / "scene.json", "--json")


def centres(board):
    return [stack["centre"] for piece in board for stack in piece["stacks"]]


def test_a_replay_has_every_try_and_ends_on_the_result(client):
    game = bot_game()
    path = opened(client, write_record(game))
    steps = client.get(f"{path}/replay").json()["steps"]
    tries = [entry for entry in game.log if entry.outcome]
    assert [step["event"]["verdict"] for step in steps[1:]] == [e.outcome.verdict for e in tries]
    assert steps[0]["scores"] == [-2 * hand for hand in steps[0]["hands"]]
    assert steps[-1]["scores"] == [player.score for player in game.result.players]
    assert steps[-1]["turn_number"] == game.state.turns

    frames = client.get(f"{path}/replay/1/clip").json()["frames"]
    shown = {tuple(s["discs"]): s["centre"] for frame in frames for s in frame["stacks"]}
    for stack in steps[1]["stacks"]:
        assert shown[tuple(stack["discs"])] == pytest.approx(stack["centre"], abs=0.05)
    assert refused(client.get(f"{path}/replay/{len(steps)}/clip")) == (404, "not_found")
    assert refused(client.get(f"{path}/report?step=-1")) == (404, "not_found")


def test_a_record_from_other_physics_shows_its_poses_and_no_clip(client):
    record = json.loads(write_record(bot_game()))
    same = client.get(f"{opened(client, json.dumps(record).encode())}/replay").json()
    record["setup"]["set"]["remanence"] = 0.33
    path = opened(client, json.dumps(record).encode())
    assert client.get(f"{path}/replay").json() == same
    assert client.get(f"{path}/replay/1/clip").json() == {"frames": []}


def test_a_recorded_try_that_cannot_be_run_has_no_clip(client):
    record = json.loads(write_record(bot_game()))
    first = next(entry for entry in record["log"] if "outcome" in entry)
    first["action"] = {"type": "lift", "disc": 50}
    path = opened(client, json.dumps(record).encode())
    assert client.get(f"{path}/replay/1/clip").json() == {"frames": []}
    assert refused(client.get(f"{path}/report?step=1")) == (422, "bad_record")


def test_a_try_that_takes_too_long_to_run_again_has_no_clip(client, monkeypatch):
    path = opened(client, write_record(bot_game()))
    monkeypatch.setattr("polarity.physics.budget.MOST_WORK", 1000)
    assert client.get(f"{path}/replay/1/clip").json() == {"frames": []}


def test_an_opened_file_is_forgotten_with_its_room(client):
    path = opened(client, write_record(bot_game()))
    assert client.get(f"{path}/replay").status_code == 200
    [room] = map(weakref.ref, client.app.state.rooms.open.all())
    client.portal.call(client.app.state.rooms.open.sweep, 0)
    assert refused(client.get(path)) == (404, "no_such_room")
    gc.collect()
    assert room() is None


def test_practice_tables_make_way_for_each_other_and_leave_replays_alone(client, monkeypatch):
    monkeypatch.setattr(limits, "MOST_PRACTICE_TABLES", 1)
    monkeypatch.setattr(open_rooms, "RECENT", 0)
    path, first = opened(client, write_record(bot_game())), Solo(client, "sandboxes")
    Solo(client, "sandboxes")
    assert [client.get(each).status_code for each in (path, first.path)] == [200, 404]


def test_a_file_is_refused_if_the_server_fills_while_it_is_read(client, monkeypatch):
    def read_as_it_fills(*arguments):
        monkeypatch.setattr(limits, "MOST_OPEN_ROOMS", 0)
        return first_state(*arguments)

    monkeypatch.setattr("polarity.formats.record.first_state", read_as_it_fills)
    answer = client.post("/api/records", content=write_record(bot_game()))
    assert refused(answer) == (429, "too_many_rooms")


def test_there_is_no_replay_before_the_bets_are_revealed(client):
    table = Table(client).seat().start()
    real = Table(client, mode="companion").seat().bet()
    real.act(None, "place_red", face="+")
    for seat in (0, 1):
        real.act(seat, "resign")  # Over by the rules, but not yet counted.
    for room in (table, real):
        for route in ("replay", "replay/0/clip", "report?step=0"):
            assert refused(client.get(f"{room.path}/{route}")) == (409, "wrong_phase")
    for seat in (0, 1):
        table.act(seat, "resign")
    replay = client.get(f"{table.path}/replay").json()
    assert [(p["step"], p["kind"], p["seat"]) for p in replay["turning_points"]] == [
        (1, "out", 0),
        (2, "out", 1),
    ]


def test_a_real_tables_replay_has_scores_without_what_was_undone(client):
    table = Table(client, mode="companion").seat().bet()
    table.act(None, "track", level="faults")
    table.act(None, "place_red", face="+")
    for told in ("leaned", "leaned", "leaned", "undo", "undo", "leaned"):
        table.act(None, told)
    view = table.act(None, "finish", white=11, black=9, hands=[0, 5, 3])
    replay = client.get(f"{table.path}/replay").json()
    steps = replay["steps"]
    assert [sum(steps[0]["hands"]) - sum(step["hands"]) for step in steps[:-1]] == [0, 1, 2]
    assert steps[-1]["scores"] == [player["score"] for player in view["result"]["players"]]
    assert [step["is_count"] for step in steps] == [False, False, False, True]
    assert replay["counts_are_whole"]
    assert not any(step["stacks"] for step in steps)
    assert refused(client.get(f"{table.path}/report")) == (409, "wrong_phase")


def test_a_real_table_that_told_nothing_has_its_count_alone(client):
    table = Table(client, mode="companion").seat().bet()
    table.act(None, "finish", white=11, black=9, hands=[0, 5, 3])
    replay = client.get(f"{table.path}/replay").json()
    assert (len(replay["steps"]), replay["counts_are_whole"]) == (1, False)


@pytest.mark.parametrize(("pivot", "verdict"), [(45, "leaned"), (33, "fault")])
def test_a_reported_try_runs_again_to_the_same_poses(client, capsys, tmp_path, pivot, verdict):
    table = Table(client).seat().start()
    view = table.view()
    aim = list(lean_beside_a_base(view, pivot).values())
    after = table.act(view["turn"]["seat"], "play", path=[[60, *aim]])
    report = client.get(f"{table.path}/report").json()
    assert [[d["x"], d["y"]] for d in report["discs"]] == [c[:2] for c in centres(view["board"])]
    rerun = settle(capsys, tmp_path, report).json()
    assert (rerun["outcome"]["verdict"], rerun["as_reported"]) == (verdict, True)
    assert centres(rerun["board"]) == centres(after["board"])

    report["set"]["remanence"] = 0.1
    assert settle(capsys, tmp_path, report).json()["as_reported"] is False


def test_a_report_is_the_same_whatever_the_bets():
    def report_with(colour, number):
        with running() as client:
            table = Table(client).seat()
            for seat in range(3):
                table.act(seat, "bet", colour=colour, number=number)
            table.act(table.act(None, "start")["turn"]["seat"], "play", **MISS)
            seed = client.portal.call(client.app.state.rooms.enter, table.code).room.game.setup.seed
            report = client.get(f"{table.path}/report").text
            assert '"gesture"' in report
            assert str(seed) not in report
            return report

    assert report_with("white", 4) == report_with("black", 6)


def test_any_step_of_a_replay_can_be_reported(client, capsys, tmp_path):
    table = Table(client).seat().start()
    view = table.view()
    table.act(view["turn"]["seat"], "play", path=[[60, *lean_beside_a_base(view, 36).values()]])
    seat, path = table.view()["turn"]["seat"], table.path
    for kind in ("lift", "place"):
        hint = client.get(f"{path}/hint", headers=bearer(table.tokens[seat])).json()
        assert hint["kind"] == kind
        table.post("actions", hint["action"], table.tokens[seat])
    for seat in (0, 1):
        table.act(seat, "resign")
    steps = client.get(f"{path}/replay").json()["steps"]
    opening = settle(capsys, tmp_path, client.get(f"{path}/report?step=0").json()).json()
    assert [disc["state"] for disc in opening["discs"]] == ["flat"] * len(steps[0]["stacks"])
    assert [step["event"]["verdict"] for step in steps[1:4]] == ["fault", "lifted", "captured"]
    for index in (1, 2, 3):
        report = client.get(f"{path}/report?step={index}").json()
        assert settle(capsys, tmp_path, report).json()["as_reported"]
        del report["gesture"]
        assert settle(capsys, tmp_path, report).status == 0


def test_a_sandbox_has_overlays_and_reports_but_no_hint(client, capsys, tmp_path):
    sandbox = Solo(client, "sandboxes")
    sandbox.call("PUT", "/scene", json={"discs": [{"x": 100, "y": 0, "face": "white"}]})
    sandbox.call("PUT", "/hand", json={"duty": "lean", "colour": "white"})
    assert len(client.get(f"{sandbox.path}/aids/leans").json()["spots"]) == 24
    hint = client.get(f"{sandbox.path}/hint", headers=bearer(sandbox.token))
    assert refused(hint) == (409, "wrong_mode")
    after = sandbox.play(leaning(sandbox.view()))
    rerun = settle(capsys, tmp_path, client.get(f"{sandbox.path}/report").json()).json()
    assert (rerun["outcome"]["verdict"], rerun["as_reported"]) == ("leaned", True)
    assert centres(rerun["board"]) == centres(after["board"])


NOT_RED = {"discs": [1], "centre": [0, 0, 3], "axis": [0, 0, 1]}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"tremor": [[[0, 0, 0]]]}, "a tremor has 6 channels"),
        ({"duty": "lift"}, "is not done by a play"),
        ({"anchors": {"999": [0, 0]}}, "disc 999 has an anchor"),
        ({"lifted": 104}, "too few discs"),
        ({"board": [{"kind": "red", "stacks": [NOT_RED]}]}, "the red disc"),
        ({"rules": {"discs": 2}}, "numbered from 0 to 2"),
        ({"board": [{"kind": "base", "stacks": []}]}, "a piece has no disc"),
    ],
)
def test_a_damaged_report_is_refused_in_words(client, capsys, tmp_path, change, cause):
    table = Table(client).seat().start()
    table.act(table.view()["turn"]["seat"], "play", **MISS)
    report = client.get(f"{table.path}/report").json()
    report["gesture"] |= change
    assert cause in settle(capsys, tmp_path, report).refusal()
