"""The release's records, scenes, set files and playtest folders."""

import json
import shutil

import pytest
from support.apps import running
from support.command import run
from support.released import SAMPLES, answered, assert_kept
from support.rooms import bearer

import polarity

ROUNDING = 0.05  # mm or degrees, by which another processor may leave a disc elsewhere
PLAYTEST = ("playtest", "--players", 3, "--seed", 5, "--rule", "discs=12", "--jobs", 1, "--json")


def test_the_record_shows_the_same_game_and_its_physics_verifies(capsys):
    shown = run(capsys, "replay", SAMPLES / "record.json", "--verify", "--json").json()
    assert_kept(shown, answered("record"))
    assert polarity.Game.load(SAMPLES / "record.json").result["winners"] == ("Steady 1",)


@pytest.mark.parametrize("name", ["scene", "reported-position"])
def test_a_scene_comes_to_the_same_rest(capsys, name):
    now = run(capsys, "settle", SAMPLES / f"{name}.json", "--json").json()
    assert_kept(now, answered(name), ROUNDING)


def test_the_scene_loads_into_a_sandbox():
    scene = json.loads((SAMPLES / "scene.json").read_bytes())
    with running() as client:
        made = client.post("/api/sandboxes").json()
        path, headers = f"/api/sandboxes/{made['code']}", bearer(made["token"])
        assert client.put(f"{path}/scene", json=scene, headers=headers).is_success
        assert_kept(client.get(path, headers=headers).json()["scene"], scene, ROUNDING)


def test_a_game_is_played_with_the_set_file(capsys, tmp_path):
    options = ("--players", 3, "--seed", 1, "--rule", "discs=12", "--out", tmp_path / "game.json")
    assert run(capsys, "simulate", "--set", SAMPLES / "set.json", *options).status == 0
    used = json.loads((tmp_path / "game.json").read_bytes())["setup"]["set"]
    assert_kept(used, json.loads((SAMPLES / "set.json").read_bytes()))


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(SAMPLES / "playtest", tmp_path / "playtest")


def test_the_playtest_is_reported_with_the_same_figures(capsys, folder, tmp_path):
    now = run(capsys, "report", folder, "--out", tmp_path / "report", "--json").json()
    assert_kept(now, answered("report"))


def test_the_playtest_resumes_and_keeps_its_games(capsys, folder):
    now = run(capsys, *PLAYTEST, "--games", 3, "--out", folder).json()
    assert_kept(now, answered("resumed"))
    for name in ("games.jsonl", "records/000000.json.gz", "records/000001.json.gz"):
        assert (folder / name).read_bytes().startswith((SAMPLES / "playtest" / name).read_bytes())
