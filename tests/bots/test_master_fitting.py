"""The scripts that fit and measure the master, on tiny games and on made-up numbers."""

import json
from importlib import import_module

import numpy as np
import pytest
from support.project import ROOT

from polarity.bots.judgement.forecast import Weights


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    return import_module


def test_the_forecast_learns_the_known_law_of_made_up_games(script):
    """A walk that drifts by 0.5 a step ends, on average, half the steps left further on."""
    random, left = np.random.default_rng(1), np.arange(20.0, 0, -1)
    walks = random.normal(0.5, 1, (300, 21)).cumsum(axis=1)
    features = [np.stack([walk[:-1], left], axis=1)[:, None] for walk in walks]
    forecaster = script("master_fitting.fit").forecaster
    weights = forecaster(features, list(walks[:, -1:]), np.full(2, 0.7))
    assert weights == pytest.approx([1, 0.5], abs=0.08)


def test_a_fit_writes_weights_and_resumes_and_its_games_can_be_measured(
    script, monkeypatch, tmp_path, capsys
):
    fit_master, tables = script("fit_master"), script("master_fitting.tables")
    table = tables.Table("tiny", 2, ("master", "novice", "novice"), {"discs": 12})
    monkeypatch.setattr(fit_master, "TABLES", [table])
    monkeypatch.setattr(fit_master, "WEIGHTS_FILE", file := tmp_path / "weights.json")
    monkeypatch.setattr("sys.argv", ["fit_master", str(tmp_path), "--rounds", "1"])
    fit_master.main()
    first = json.loads(file.read_text())
    assert first["games"] == 2
    assert Weights(**first["weights"]).hands["hand"] > 0.5

    monkeypatch.delattr(tables, "_play")
    fit_master.main()
    assert json.loads(file.read_text()) == first

    script("measure_master").report(table, sorted(tmp_path.glob("*/*.json.gz")))
    printed = capsys.readouterr().out
    assert "tiny, 2 games: master wins" in printed
    assert "said" in printed
