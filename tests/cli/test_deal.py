from importlib.metadata import version

import pytest
from support.command import run

from polarity.rules.house_rules import DECLARED


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (["--players", 3], {"bases": 6, "hand": 15, "unused": 1}),
        (["--players", 4], {"bases": 10, "hand": 21, "unused": 0}),
        (["--players", 5, "--discs", 49], {"bases": 10, "hand": 7, "unused": 4}),
    ],
)
def test_json(capsys, options, expected):
    assert run(capsys, "deal", *options, "--json").json() == expected


@pytest.mark.parametrize(
    ("players", "hand"), [(2, "21 for each player"), (5, "8 for each player"), (6, "each team")]
)
def test_text_says_whose_hand_it_is(capsys, players, hand):
    assert hand in run(capsys, "deal", "--players", players).stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["deal", "--players", 7], "2 to 6 players, not 7"),
        (["deal", "--players", "three"], "--players"),
        (["deal", "--players", 3, "--discs", 8], "at least 9 discs"),
        (["deal", "--players", 3, "--discs", 10**30], "discs must be"),
        (["deal"], "--players"),
        (["deal", "--player", 3], "--player"),
        (["dael"], "dael"),
    ],
)
def test_bad_input_gets_one_message(capsys, arguments, message):
    assert message in run(capsys, *arguments, "--json").refusal()


def test_version(capsys):
    shown = run(capsys, "--version")
    assert (shown.status, shown.stdout) == (0, f"polarity {version('polarity-game')}\n")


def test_house_rules_change_the_deal(capsys):
    home_made = run(capsys, "deal", "--players=2", "--discs=38", "--rule", "bases=4", "--json")
    assert home_made.json() == {"bases": 8, "hand": 15, "unused": 0}
    odd = run(capsys, "deal", "--players=3", "--rule", "bases=3").stdout
    assert "9 (4 white, 4 black, 1 whose colour is drawn)" in odd
    twice = run(capsys, "deal", "--players=3", "--discs=38", "--rule", "discs=40")
    assert "discs is given two values" in twice.refusal()


def test_the_help_describes_every_house_rule(capsys):
    shown = " ".join(run(capsys, "deal", "--help").stdout.split())
    assert all(f"{name} ({rule.values_in_words};" in shown for name, rule in DECLARED.items())
