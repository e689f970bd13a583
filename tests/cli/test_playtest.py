import json
import shutil
import signal
import subprocess
import sys
import time

import polars as pl
import psutil
import pytest
from support.command import run
from support.games import bot_game, seated, with_bets

from polarity.formats.record import write_record
from polarity.game.acting import act
from polarity.game.model.actions import Join
from polarity.game.model.companion_actions import Finish
from polarity.game.model.log import GameState, Setup
from polarity.lab.folder import claimed, read_plan

GAMES = 30
SETTINGS = ("--players", 3, "--seed", 4, "--rule", "discs=15", "--bots", "steady,novice,novice")


def command(out, *options, games=GAMES):
    return [str(part) for part in ("playtest", *SETTINGS, "--games", games, "--out", out, *options)]


def start(out, *options, **games):
    return subprocess.Popen(
        [sys.executable, "-m", "polarity", *command(out, "--json", *options, **games)],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def saved(out):
    journal = out / "games.jsonl"
    return journal.read_bytes().count(b"\n") if journal.exists() else 0


def wait_for_games(process, out, games):
    while saved(out) < games:
        assert process.poll() is None, process.stderr.read()
        time.sleep(0.005)


def table(out):
    return pl.read_parquet(out / "games.parquet")


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """On one core, without a break."""
    out = tmp_path_factory.mktemp("playtest")
    stdout, stderr = start(out, "--jobs", 1).communicate()
    assert "left" in stderr
    assert json.loads(stdout) == json.loads((out / "summary.json").read_text())
    return out


@pytest.fixture
def copied(played, tmp_path):
    return shutil.copytree(played, tmp_path / "copy")


def test_there_is_a_row_for_each_game_and_seat_and_the_bots_change_seats(played):
    rows = table(played)
    assert rows.select("game", "seat").rows() == [(g, s) for g in range(GAMES) for s in range(3)]
    assert rows.filter(bot="steady")["seat"].to_list() == [0, 1, 2] * (GAMES // 3)
    summary = json.loads((played / "summary.json").read_text())
    assert (summary["games"], summary["players"]) == (GAMES, 3)
    assert "bot games on simulated magnets" in (played / "report.html").read_text("utf-8")


def test_any_game_opens_as_a_replay_and_agrees_with_its_rows(played, capsys):
    shown = run(capsys, "replay", played / "records/000007.json.gz", "--verify", "--json").json()
    rows = table(played).filter(game=7)
    assert rows.select("score", "rank", "hand").rows() == [
        (player["score"], player["rank"], player["hand"]) for player in shown["players"]
    ]
    first = run(capsys, "replay", played / "records/000007.json.gz").stdout.splitlines()[0]
    seat, colour = rows.filter(position=0).select("seat", "first_colour").row(0)
    assert f" {seat + 1}, {colour}:" in first


def test_interrupted_then_killed_it_resumes_to_the_same_results(played, tmp_path, capsys):
    interrupted = start(tmp_path, "--jobs", 1)
    wait_for_games(interrupted, tmp_path, 2)
    interrupted.send_signal(signal.SIGINT)
    assert "the same command goes on" in interrupted.communicate()[1]

    killed = start(tmp_path, "--jobs", 2)
    wait_for_games(killed, tmp_path, saved(tmp_path) + 2)
    workers = psutil.Process(killed.pid).children()
    killed.kill()
    killed.communicate(timeout=30)  # The pipes close only when no worker is left.
    assert len(workers) >= 2
    kept = (tmp_path / "games.jsonl").read_bytes()
    (tmp_path / "games.jsonl").write_bytes(kept + b'[{"game":2')

    run(capsys, *command(tmp_path, "--jobs", 1, "--json")).json()
    assert (tmp_path / "games.jsonl").read_bytes().startswith(kept)
    assert saved(tmp_path) == GAMES
    assert table(tmp_path).equals(table(played))
    assert (tmp_path / "summary.json").read_text() == (played / "summary.json").read_text()


@pytest.mark.full
@pytest.mark.parametrize(
    ("options", "worker"), [(("--ray", "local"), "ray::play_one"), ((), "spawn_main")]
)
def test_a_worker_killed_on_the_way_changes_nothing(played, tmp_path, options, worker):
    def is_playing(child):
        try:
            return worker in " ".join(child.cmdline())
        except psutil.Error:
            return False

    process = start(tmp_path, "--jobs", 2, *options)
    wait_for_games(process, tmp_path, 1)
    while not (found := list(filter(is_playing, psutil.Process(process.pid).children(True)))):
        assert process.poll() is None
    found[0].kill()
    assert saved(tmp_path) < GAMES
    stdout, stderr = process.communicate(timeout=300)
    assert process.returncode == 0, stderr
    assert json.loads(stdout)["games"] == GAMES
    assert table(tmp_path).equals(table(played))


@pytest.mark.parametrize(
    ("options", "named"),
    [
        (("--seed", 5), "seed 4, not 5"),
        (("--rule", "played=return"), "played stay, not return"),
        (("--rule", "hand_cost=0"), "hand_cost 2, not 0"),
        (("--tremor", 2), "tremor 1.0, not 2.0"),
        (("--bots", "steady"), "bots steady,novice,novice"),
        (("--games", 3), "more than 3 games"),
        (("--games", 0), "--games"),
        (("--tremor", "nan"), "--tremor"),
        (("--lang", "de"), "--lang"),
    ],
)
def test_other_settings_are_refused_and_the_folder_is_left_alone(copied, capsys, options, named):
    before = {path: path.read_bytes() for path in copied.rglob("[!.]*.*")}
    assert named in run(capsys, *command(copied), *options).refusal()
    assert {path: path.read_bytes() for path in copied.rglob("[!.]*.*")} == before


def test_a_folder_in_use_or_with_other_files_is_refused(copied, tmp_path, capsys):
    with claimed(copied, read_plan(copied)):
        assert "another playtest is running" in run(capsys, *command(copied)).refusal()
    (tmp_path / "report.html").write_text("mine")
    assert "would be lost" in run(capsys, *command(tmp_path)).refusal()
    assert "is a file" in run(capsys, *command(tmp_path / "report.html")).refusal()


def test_without_a_seed_a_folder_goes_on_with_its_own_to_more_games(played, copied, capsys):
    arguments = command(copied, "--jobs", 1, "--lang", "fr", games=GAMES + 1)
    del arguments[3:5]
    assert "Le jeu est-il équitable" in run(capsys, *arguments).stdout
    assert table(copied).head(3 * GAMES).equals(table(played))


@pytest.mark.parametrize("players", [2, 4, 5])
def test_one_game_of_any_size_makes_a_report(players, tmp_path, capsys):
    options = ("--players", players, "--games", 1, "--rule", "discs=20", "--out", tmp_path)
    assert run(capsys, "playtest", *options, "--seed", 1, "--json").json()["players"] == players
    assert table(tmp_path)["win"].sum() == pytest.approx(2 if players == 4 else 1)


def real_game():
    game = GameState.new(Setup(players=3, mode="companion", seed=1))
    for name in ("Philippe", "Isabelle", "Claude"):
        game = act(game, None, Join(name=name))
    return act(with_bets(game), None, Finish(white=11, black=9, hands=(0, 5, 3)))


def test_real_games_are_set_beside_the_bots(played, tmp_path, capsys):
    games = {"real": real_game(), "real (1)": real_game(), "bots": bot_game(), "open": seated()}
    for name, game in games.items():
        (tmp_path / f"{name}.json").write_bytes(write_record(game))
    (tmp_path / "notes.json").write_text("{}")
    reported = run(capsys, "report", played, tmp_path, "--out", tmp_path / "out", "--json")
    assert [line.split(": ")[2][:15] for line in reported.stderr.splitlines()] == [
        "this is not a g",
        "the game is not",
        "it is the same ",
    ]
    assert [run["games"] for run in reported.json()["others"]] == [1, 1]
    real = table(tmp_path / "out").filter(bot="person")
    assert real.select("score", "turns").rows() == [(62, None), (54, None), (60, None)]
    assert "People played in 1 of these 32" in (tmp_path / "out/report.html").read_text("utf-8")
    assert "own results" in run(capsys, "report", tmp_path, "--out", played).refusal()


def test_a_playtests_records_give_the_same_figures_as_its_rows(played, tmp_path, capsys):
    from_records = run(capsys, "report", played / "records", "--out", tmp_path, "--json").json()
    assert from_records | {"seed": 4} == json.loads((played / "summary.json").read_text())
