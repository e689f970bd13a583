import io
import json

import pytest
from support.command import run
from support.games import bot_game

from polarity.formats.record import game_of, read_record, write_record
from polarity.game.summary import summarise

SMALL = ("simulate", "--players", 3, "--rule", "discs=15", "--json")


@pytest.fixture
def replay(tmp_path, capsys):
    def replay(edit, *options):
        record = json.loads(write_record(bot_game()))
        edit(record)
        (tmp_path / "game.json").write_text(json.dumps(record))
        return run(capsys, "replay", tmp_path / "game.json", "--json", *options)

    return replay


def test_a_simulated_game_replays_and_verifies(tmp_path, capsys):
    path = tmp_path / "game.json"
    simulated = run(capsys, *SMALL, "--out", path)
    summary = simulated.json()
    assert f"Seed: {summary['seed']}" in simulated.stderr
    assert run(capsys, "replay", path, "--verify", "--json").json() == summary
    assert run(capsys, *SMALL, "--seed", summary["seed"]).json() == summary
    assert "  1. Steady" in run(capsys, "replay", path).stdout


@pytest.mark.parametrize(
    ("options", "named"),
    [
        (("--bots", "steady,steady"), "2 bots for 3 seats"),
        (("--bots", "genius"), "genius"),
        (("--rule", "tries"), "K=V"),
        (("--rule", "discs=16"), "two values"),
        (("--rule", "red=blue"), "strict or forgiving"),
        (("--seed", -1), "--seed"),
        (("--out", "no/such/folder/game.json"), "folder does not exist"),
    ],
)
def test_bad_options_are_refused_before_any_play(capsys, options, named):
    assert named in run(capsys, *SMALL, *options).refusal()


def test_a_record_opens_from_its_outcomes_whatever_the_physics(replay):
    def weaken(record):
        record["setup"]["set"]["remanence"] = 0.1

    assert replay(weaken).json()["winners"] == list(summarise(bot_game())["winners"])
    verified = replay(weaken, "--verify")
    assert (verified.status, verified.stdout) == (1, "")
    assert "log[11] (play)" in verified.stderr


def test_verify_notices_a_moved_disc_and_another_seed(replay):
    def nudge(record):
        record["log"][-1]["board"][2]["stacks"][0]["centre"][0] += 1

    assert "1.00 mm" in replay(nudge, "--verify").stderr
    assert replay(lambda record: record["setup"].update(seed=2), "--verify").status == 1


@pytest.mark.parametrize(
    ("edit", "named"),
    [
        (lambda r: r.update(version=2), "version 2"),
        (lambda r: r.pop("format"), "not a game record"),
        (lambda r: r["setup"].update(players=9), "setup: Polarity is for 2 to 6"),
        (lambda r: r["log"].pop(), "before the game's end"),
        (lambda r: r["log"].pop(12), "log[12]"),
        (lambda r: r["log"][3]["action"].update(number=7), "log[3]: a bet's number"),
        (lambda r: r["log"][12].pop("outcome"), "log[12]"),
        (lambda r: r["log"][12]["outcome"].update(to_hand=3), "log[12]"),
        (lambda r: r["log"][12]["board"].pop(), "log[12]"),
        (lambda r: r["log"][12]["board"][1].update(stacks=[]), "log[12]"),
        (lambda r: r["log"][12]["board"][1]["stacks"][0].update(discs=[999]), "log[12]"),
        (lambda r: r["log"][12]["board"][1]["stacks"][0].update(axis=[0, 0, 0]), "log[12]"),
        (lambda r: r["log"][12]["board"].pop(0), "log[12]"),
        (lambda r: r["log"][10].pop("board"), "log[10]"),
        (lambda r: r["log"][12].update(seat=5), "log[12]"),
    ],
)
def test_a_bad_record_is_refused_with_the_cause_and_the_place(replay, edit, named):
    assert named in replay(edit).refusal()


def test_a_game_too_long_for_the_limit_keeps_its_outcomes():
    game = bot_game()
    data = write_record(game, limit=len(write_record(game)) - 1)
    record = read_record(io.BytesIO(data))
    assert record.shortened
    assert len(data) < len(write_record(game))
    assert summarise(game_of(record)) == summarise(game)
