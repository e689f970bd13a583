"""A try that reaches the limit on the physics is a miss, and the game goes on."""

import json

import pytest
from support.apps import begin, next_of, running, socket_of
from support.command import run
from support.rooms import Table, refused
from support.scenes import NO_TREMOR, drop_at, flat, leaner, lower_over, situation

import polarity
from polarity.game.model.board import census
from polarity.game.referee.attempt import Attempt, judge_gesture, judge_lift
from polarity.game.referee.film import Camera
from polarity.game.referee.slow_motion import HighSpeedCamera

LIMIT = "polarity.physics.budget.MOST_WORK"


def work_of(before, gesture):
    attempt = Attempt.bring_in(before, gesture.path[0].aim, NO_TREMOR)
    all(map(attempt.follow, gesture.aims()))
    attempt.finish(release=gesture.release)
    return attempt.world.budget.spent


def is_void(ruling, before):
    unchanged = (ruling.board, ruling.outcome.mat) == (before.board, census(before.board))
    return unchanged and (ruling.outcome.verdict, ruling.miss) == ("missed", "restless")


@pytest.mark.parametrize(
    "gesture", [lower_over(120, 0, 10), drop_at(20, 0, 8)], ids=["snap", "red fault"]
)
@pytest.mark.parametrize("camera", [lambda: None, Camera, HighSpeedCamera])
def test_the_limit_falls_on_the_same_unit_whoever_is_filming(monkeypatch, gesture, camera):
    before = situation(flat(120, 0), leaner((120, 0)))
    work, ruling = work_of(before, gesture), judge_gesture(before, gesture, NO_TREMOR)
    assert ruling.outcome.verdict == "fault"
    monkeypatch.setattr(LIMIT, work)
    assert judge_gesture(before, gesture, NO_TREMOR, camera()) == ruling
    for limit in (work - 1, work // 20):
        monkeypatch.setattr(LIMIT, limit)
        assert is_void(judge_gesture(before, gesture, NO_TREMOR, camera()), before)


def test_a_lift_is_bounded_too(monkeypatch):
    before = situation(flat(120, 0), flat(148, 0, "black"), duty="lift")
    [group] = [piece for piece in before.board if piece.kind == "group"]
    monkeypatch.setattr(LIMIT, 1000)
    assert is_void(judge_lift(before, group, NO_TREMOR), before)


def test_bots_go_on_through_such_misses_and_the_record_opens(monkeypatch, tmp_path):
    game = polarity.Game(seed=1, rules={"discs": 15, "tries": 2})
    while not game.view().turn:
        game.act(seat := game.waiting_for[0], game.ask(seat))
    game.ask(game.waiting_for[0])  # Bots remember how a disc leans, so let them learn it first.
    monkeypatch.setattr(LIMIT, 2000)
    for _ in range(2):
        view = game.act(seat := game.waiting_for[0], game.ask(seat, "expert"))
        assert view.last.miss == "restless"
    assert view.turn.number == 2
    game.save(tmp_path / "game.json")
    assert polarity.Game.load(tmp_path / "game.json").view() == game.view()


@pytest.mark.parametrize("limit", [2000, 2300, 2600])  # So that it falls on odd ticks and even.
def test_live_fingers_are_stopped(monkeypatch, limit):
    with running() as client:
        table = Table(client).seat().start()
        with socket_of(table, *table.tokens) as (socket, view):
            monkeypatch.setattr(LIMIT, limit)
            socket.send_json(begin(view))
            after = next_of(socket, "view")["view"]
    assert (after["last"]["miss"], after["board"]) == ("restless", view["board"])


def test_a_base_that_would_take_too_long_to_judge_is_refused(monkeypatch):
    with running() as client:
        table = Table(client).seat().bet()
        monkeypatch.setattr(LIMIT, 200)
        assert refused(table.send(0, "move_base", disc=1, x=150, y=0)) == (409, "base_unstable")


def test_settle_names_the_limit(monkeypatch, capsys, tmp_path):
    scene = tmp_path / "scene.json"
    discs = [{"x": 0, "y": 0, "face": "white"}, {"x": 31, "y": 0, "face": "black"}]
    scene.write_text(json.dumps({"discs": discs}))
    monkeypatch.setattr(LIMIT, 5000)
    assert "limit of 5,000 units of work" in run(capsys, "settle", scene).refusal()
