from importlib.metadata import version

import pytest
from support.command import run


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
