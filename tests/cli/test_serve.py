import json
import socket
import subprocess
import sys

from support.apps import listening
from support.command import run
from support.project import ROOT

from polarity.cli import hosting
from polarity.physics.named_sets import CLASSIC, THIN


def test_the_example_script_plays_a_whole_game_over_http():
    with listening() as url:
        script = [sys.executable, ROOT / "examples/play_over_http.py", url, "21"]
        result = json.loads(subprocess.check_output(script, timeout=300))
    assert [player["name"] for player in result["players"]] == ["Script", "North", "South"]
    assert result["winners"]
    assert min(player["hand"] for player in result["players"]) == 0


def test_a_port_in_use_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port}" in run(capsys, "serve", "--port", port).refusal()


def test_the_bare_command_serves_on_this_computer_and_opens_a_browser(capsys, monkeypatch):
    calls = []
    monkeypatch.setattr(hosting, "host_games", lambda *arguments: calls.append(arguments))
    run(capsys)
    run(capsys, "serve", "--lan", "--no-open")
    assert [(call[0], call[2]) for call in calls] == [("127.0.0.1", True), ("0.0.0.0", False)]


def test_a_set_is_imposed_only_if_one_is_asked_for(capsys, monkeypatch):
    sets = []
    monkeypatch.setattr(hosting, "host_games", lambda *arguments: sets.append(arguments[-1]))
    for options in ((), ("--set", "thin"), ("--set", "classic")):
        run(capsys, "serve", *options)
    assert sets == [None, THIN, CLASSIC]
