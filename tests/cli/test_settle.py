import json

import pytest
from support.command import run
from support.project import ROOT

WHITE = {"x": 0, "y": 0, "face": "white"}


@pytest.fixture
def settle(tmp_path, capsys):
    def settle(scene, encoding="utf-8"):
        text = scene if isinstance(scene, str) else json.dumps(scene)
        (tmp_path / "scene.json").write_text(text, encoding)
        return run(capsys, "settle", tmp_path / "scene.json", "--json")

    return settle


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_example(settle, encoding):
    answer = settle((ROOT / "examples/leaner.json").read_text(), encoding).json()
    assert (answer["settled"], answer["set"]["remanence"]) == (True, 0.38)
    assert [(disc["state"], disc["face"]) for disc in answer["discs"]] == [
        ("flat", "white"),
        ("leaning", "white"),
        ("flat", "black"),
    ]
    assert answer["discs"][1]["tilt"] == pytest.approx(38, abs=1)
    for axis in range(3):
        assert sum(disc["force"][axis] for disc in answer["discs"]) == pytest.approx(0, abs=1e-12)


def test_touching_out_and_the_red_disc(settle):
    discs = [{**WHITE, "face": "+"}, {"x": 30, "y": 0, "face": "black"}, {**WHITE, "x": 240}]
    answer = settle({"discs": discs}).json()
    assert [disc["state"] for disc in answer["discs"]] == ["touching", "touching", "out"]
    assert answer["discs"][0]["face"] == "+"


def test_a_set_is_filled_in_from_the_default(settle):
    answer = settle({"set": {"remanence": 0.19}, "discs": [WHITE, {**WHITE, "x": 60}]}).json()
    default = settle({"discs": [WHITE, {**WHITE, "x": 60}]}).json()
    assert answer["set"] == default["set"] | {"remanence": 0.19}
    assert answer["discs"][1]["force"][0] == pytest.approx(default["discs"][1]["force"][0] / 4)


def test_an_empty_mat_is_at_rest(settle):
    assert settle({"discs": []}).json()["settled"]


@pytest.mark.parametrize(
    ("scene", "named"),
    [
        ('{"discs": [\n{"x": 0,}]}', "line 2"),
        ("", "empty"),
        ("[]", "should be an object"),
        ("[" * 40, "deeper"),
        (" " * 1_000_001, "1 MB"),
        ('{"discs": [{"x": NaN, "y": 0, "face": "white"}]}', "discs[0].x"),
        ('{"discs": [{"x": 1, "x": 2, "y": 0, "face": "white"}]}', '"x" twice'),
        ({"discs": [WHITE, {"x": 50, "face": "white"}]}, "discs[1].y: this is missing"),
        ({"discs": [{**WHITE, "face": "green"}]}, "discs[0].face"),
        ({"discs": [{**WHITE, "tilt": 120}]}, "discs[0].tilt"),
        ({"discs": [{**WHITE, "x": True}]}, "discs[0].x"),
        ({"discs": [{**WHITE, "titl": 30}]}, "discs[0].titl: there is no such key"),
        ({"discs": [WHITE, {**WHITE, "x": 20}]}, "discs[0] and discs[1] overlap"),
        ({"discs": [WHITE, WHITE]}, "overlap"),
        ({"discs": [{**WHITE, "count": 300}, {**WHITE, "x": 99, "count": 201}]}, "limit of 500"),
        ({"discs": [{**WHITE, "face": "+", "count": 2}]}, "one red disc"),
        ({"discs": [], "set": {"mass": -1}}, "mass"),
        ({"discs": [], "set": {"weight": 9}}, "set.weight"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_scene_is_refused_with_the_cause_and_the_place(settle, scene, named):
    assert named in settle(scene).refusal()
