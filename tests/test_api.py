import json
import re
import subprocess
import sys

import numpy as np
import pytest
from support.project import ROOT

import polarity
from polarity.physics.disc_set import DiscSet
from polarity.physics.named_sets import CLASSIC, THIN

EXAMPLES = re.findall(
    r"```python\n(.*?)```", (ROOT / "docs/programmers/python.md").read_text("utf-8"), re.DOTALL
)


@pytest.mark.parametrize("number", range(3))
def test_the_manuals_examples_run(number, tmp_path, monkeypatch):
    assert len(EXAMPLES) == 3
    monkeypatch.chdir(tmp_path)
    exec(EXAMPLES[number], {})


def test_the_public_names_exist_and_a_new_game_loads_no_numba():
    check = (
        "import sys, polarity; [getattr(polarity, name) for name in polarity.__all__];"
        "polarity.Game().view(); sys.exit('numba' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


def play_on(game, actions):
    for _ in range(actions):
        if game.waiting_for:
            game.act(game.waiting_for[0], game.ask(game.waiting_for[0]))
    return game.view(0)


def test_a_game_saved_or_copied_midway_goes_on_as_an_unbroken_one(tmp_path):
    game = polarity.Game(seed=3, rules={"discs": 21})
    midway = play_on(game, 10)
    game.save(tmp_path / "game.json")
    copied = game.copy()
    end = play_on(game, 100)
    assert (midway.phase, end.phase) == ("playing", "over")
    assert copied.view(0) == midway
    assert play_on(copied, 100) == play_on(polarity.Game.load(tmp_path / "game.json"), 100) == end


@pytest.mark.parametrize(
    ("seat", "action", "named"),
    [
        (0, {"type": "bet", "colour": "white", "number": 7}, "4, 5 or 6"),
        (0, {"type": "bet", "colour": "green", "number": 4}, "colour"),
        (0, {"type": "toss", "face": "+"}, "toss"),
        (0, "pass", "object"),
        (0, polarity.Approve(), "betting"),
        (-1, polarity.PlaceBet(colour="white", number=4), "seats go from 0 to 2"),
    ],
)
def test_a_refused_action_names_its_cause_and_changes_nothing(seat, action, named):
    game = polarity.Game(seed=1)
    before = game.view(0)
    with pytest.raises(polarity.RuleError, match=named):
        game.act(seat, action)
    assert game.view(0) == before


@pytest.mark.parametrize(
    "options",
    [{"players": 7}, {"seed": -1}, {"names": ["A"]}, {"rules": {"x": 1}}, {"tremor": 9.0}],
)
def test_a_game_that_cannot_be_is_refused(options):
    with pytest.raises(polarity.RuleError):
        polarity.Game(**options)


@pytest.mark.parametrize(
    ("tremor", "expected"),
    [(2, [2, 2, 2]), ([0, 1.5, 4], [0, 1.5, 4]), (np.array([0.0, 1, 2]), [0, 1, 2])],
)
def test_a_tremor_is_for_all_the_seats_or_for_each(tremor, expected):
    assert [player.tremor for player in polarity.Game(tremor=tremor).view().players] == expected


@pytest.mark.parametrize(
    ("tremor", "named"),
    [
        ([1, 2], "2 tremors for 3 seats"),
        ([1, 2, 5], "not 5"),
        ("123", "number"),
        ({0: 1}, "number"),
    ],
)
def test_wrong_tremors_are_refused(tremor, named):
    with pytest.raises(polarity.RuleError, match=named):
        polarity.Game(tremor=tremor)


def test_numpy_integers_are_taken_as_integers():
    n = np.int64
    game = polarity.Game(n(3), seed=np.uint32(7), rules={"discs": n(20)}, tremor=np.float32(0.5))
    game.act(n(0), polarity.PlaceBet(colour="white", number=n(5), id=n(1)))
    game.act(n(1), {"type": "bet", "colour": "black", "number": np.int8(4)})
    game.act(n(2), game.ask(n(2)))
    view = game.view(n(0))
    assert (view.seats, view.rules.discs, view.players[0].bet.number) == (3, 20, 5)
    assert json.loads(view.model_dump_json())["seats"] == 3
    assert polarity.Lift(disc=n(3)).disc == 3
    assert polarity.Play(path=[(n(4), n(0), 0, 0, 0, np.float32(9))]).path == ((4, 0, 0, 0, 0, 9),)
    with pytest.raises(polarity.RuleError, match="not '0'"):
        game.view("0")


@pytest.mark.parametrize(
    ("choice", "expected"),
    [(None, CLASSIC), ("thin", THIN), ("classic", CLASSIC), ({"mass": 10}, DiscSet(mass=10))],
)
def test_a_set_is_chosen_by_name_or_by_numbers_and_saved_as_numbers(choice, expected, tmp_path):
    polarity.Game(set=choice).save(tmp_path / "game.json")
    assert DiscSet(**json.loads((tmp_path / "game.json").read_bytes())["setup"]["set"]) == expected


@pytest.mark.parametrize(
    ("choice", "message"),
    [("thick", "classic or thin"), ({"mas": 9}, "no such key"), ({"circle": 150}, "not lie still")],
)
def test_a_set_that_cannot_be_played_with_is_refused(choice, message):
    with pytest.raises(polarity.RuleError, match=message):
        polarity.Game(set=choice)
