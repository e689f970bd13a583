import json
from dataclasses import asdict, replace

import pytest
from support.apps import running
from support.command import run
from support.rooms import Table
from support.scenes import SET

from polarity.formats.set_file import read_set
from polarity.physics.leaning import Stance, reached_stances

DISC = ("--diameter", "28 mm", "--thickness", "6,0", "--mass", 9)


@pytest.mark.parametrize(("remanence", "pivot"), [(0.38, 45), (0.3, 42)])
def test_a_known_magnet_is_found_from_a_rulers_reading_of_its_leaner(
    capsys, tmp_path, remanence, pivot
):
    [seen] = reached_stances(replace(SET, remanence=remanence), 1, [Stance(pivot, 35)])
    reading = ("--gap", round(seen.pivot - 14), "--angle", round(seen.tilt))
    fit = run(capsys, "calibrate", *DISC, *reading, "--out", tmp_path / "set.json", "--json").json()
    assert fit["set"]["remanence"] == pytest.approx(remanence, rel=0.02)
    assert fit["angles"] == [pytest.approx(seen.tilt, abs=1)]
    assert asdict(read_set(tmp_path / "set.json")) == fit["set"]


def test_a_fitted_set_is_played_by_bots_and_served(capsys, tmp_path):
    fitted, record = tmp_path / "set.json", tmp_path / "game.json"
    disc = ("--diameter", 25, "--thickness", 5, "--mass", 7, "--gap", 26, "--angle", 32)
    assert run(capsys, "calibrate", *disc, "--out", fitted).status == 0
    game = ("--players", 3, "--seed", 1, "--rule", "discs=15", "--set", fitted, "--out", record)
    assert run(capsys, "simulate", *game, "--json").json()["leans"] >= 6
    assert json.loads(record.read_text())["setup"]["set"] == json.loads(fitted.read_text())
    with running(disc_set=read_set(fitted)) as client:
        assert Table(client).view()["set"]["diameter"] == 25


@pytest.mark.parametrize(
    ("options", "named"),
    [
        (("--gap", 3, "--angle", 30), "drawn onto the base"),
        (("--gap", 120, "--angle", 30), "stronger than any made"),
        (("--gap", 30, "--angle", 89), "is no lean"),
        (("--gap", "nan", "--angle", 30), "is no lean"),
        (("--gap", "wide", "--angle", 30), "--gap"),
        (("--gap", 30, "--gap", 31, "--angle", 30), "one --angle for each"),
        (("--gap", 30, "--angle", 35, "--gap", 45, "--angle", 35), "disagree"),
        (("--gap", 30, "--angle", 8), "does not hold it"),
        (("--gap", 30, "--angle", 35, "--circle", 100), "larger circle"),
    ],
)
def test_impossible_measurements_are_refused_and_nothing_is_written(
    capsys, tmp_path, options, named
):
    assert named in run(capsys, "calibrate", *DISC, *options, "--out", tmp_path / "set").refusal()
    assert not (tmp_path / "set").exists()


@pytest.mark.parametrize(("text", "named"), [('{"weight": 9}', "weight"), ('{"mass": 0}', "mass")])
def test_a_bad_set_file_is_refused_by_name(capsys, tmp_path, text, named):
    (tmp_path / "set").write_text(text)
    assert named in run(capsys, "simulate", "--players", 3, "--set", tmp_path / "set").refusal()
