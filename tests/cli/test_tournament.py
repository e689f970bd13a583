import json
from pathlib import Path

import polars as pl
import pytest
from support.command import run
from support.own_bots import QUITTER, own_folder, save  # noqa: F401

SMALL = ("--seed", 1, "--rule", "discs=12", "--jobs", 1, "--out", "out")


def tournament(capsys, *options, players=3, bots="novice,steady", games=2):
    table = ("--players", players, "--bots", bots, "--games", games)
    return run(capsys, "tournament", *SMALL, *table, *options)


def test_more_bots_than_seats_are_rated_best_first_until_one_is_edited(capsys):
    save("mine.py", QUITTER)
    save("old/mine.py", QUITTER)
    bots = "mine:Quitter,mine.py:Passer,old/mine.py:Quitter"
    summary = tournament(capsys, "--json", players=4, bots=bots, games=6).json()
    assert summary == json.loads(Path("out/summary.json").read_text())
    assert [summary["ratings"][0][key] for key in ("bot", "games", "wins")] == [
        "mine.py:Passer",
        4,
        4,
    ]
    assert sum(row["wins"] for row in summary["ratings"]) == 6
    assert all(row["low"] < row["rating"] < row["high"] for row in summary["ratings"])
    seats = pl.read_parquet("out/games.parquet").group_by("bot", "seat").len()
    assert seats["len"].to_list() == [2] * 12

    save("old/mine.py", f"{QUITTER}\nBET = 6")
    refused = tournament(capsys, players=4, bots=bots, games=7).refusal()
    assert "(the bot old/mine.py:Quitter has been edited since)" in refused


def test_it_resumes_to_the_same_ratings_however_the_bots_are_listed(capsys):
    tournament(capsys, games=2)
    resumed = tournament(capsys, "--json", bots="steady, novice", games=4).json()
    assert resumed == tournament(capsys, "--json", "--out", "whole", games=4).json()
    assert [row["win_rate"]["n"] for row in resumed["ratings"]] == [6, 6]
    assert run(capsys, "replay", "out/records/000003.json.gz", "--verify").status == 0
    assert run(capsys, "report", "out", "--out", "report", "--json").json()["games"] == 2

    before = Path("out/summary.json").read_bytes()
    assert "bots novice,steady, not" in tournament(capsys, bots="steady,expert").refusal()
    playtest = ("playtest", *SMALL, "--players", 3, "--games", 9)
    assert "holds a tournament" in run(capsys, *playtest).refusal()
    assert "tournament's own results" in run(capsys, "report", "out", "--out", "out").refusal()
    assert Path("out/summary.json").read_bytes() == before


def test_too_few_games_claim_nothing(capsys):
    shown = tournament(capsys, players=2, bots="novice,steady,dropper", games=1).stdout
    assert shown.splitlines()[-2].split()[1:] == ["none", "0"]
    assert "is not clearly ahead of" in shown.splitlines()[-1]


def test_one_bot_alone_is_told_that_it_is_compared_with_nothing(capsys):
    alone = tournament(capsys, "--json", bots="novice,novice", games=1)
    assert [(row["bot"], row["rating"]) for row in alone.json()["ratings"]] == [("novice", 0)]
    assert "only one bot" in alone.stderr


@pytest.mark.parametrize(
    ("options", "named"),
    [
        (("--bots", "steady,,novice"), "there is no bot ''"),
        (("--bots", ",".join(["novice"] * 201)), "the most is 200"),
        (("--players", 7), "7"),
        (("--move-seconds", "nan"), "--move-seconds"),
        (("--move-seconds", -1), "--move-seconds"),
    ],
)
def test_bad_input_is_refused_before_a_folder_is_made(capsys, options, named):
    assert named in tournament(capsys, *options).refusal()
    assert not Path("out").exists()
