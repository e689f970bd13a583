"""Each stored gesture comes to what the lesson says of it, and not by a lucky tremor."""

from typing import get_args

import pytest

from polarity.learning.demonstrations import SCRIPTS, DemonstrationName, demonstrate, play
from polarity.rules.house_rules import AS_WRITTEN, HouseRules

# The last try's verdict, its faults, its miss, and what is then on the mat beside the red disc.
TOLD = {
    "hold": ("missed", (), "withdrawn", ["white base"]),
    "lean": ("leaned", (), None, ["white base", "white leaner"]),
    "miss": ("missed", (), "flat", ["white base"]),
    "fall": ("fault", ("fell",), None, ["white base", "white base"]),
    "snap": ("fault", ("touched",), None, ["a group"]),
    "capture": ("captured", (), None, ["white tower"]),
    "red": ("fault", ("red",), None, ["white base"]),
    "bet": ("captured", (), None, ["black tower", "white tower", "white tower"]),
}


def came_to(name, rules=AS_WRITTEN, seed=0):
    *_, (ruling, _) = play(SCRIPTS[name], rules, seed)
    pieces = sorted(f"{p.colour or 'a'} {p.kind}" for p in ruling.board if p.kind != "red")
    return ruling.outcome.verdict, ruling.outcome.faults, ruling.miss, pieces


@pytest.mark.parametrize("name", get_args(DemonstrationName))
def test_a_gesture_comes_to_what_the_lesson_says_whatever_the_tremor(name):
    assert [came_to(name, seed=seed) for seed in range(5)] == [TOLD[name]] * 5


@pytest.mark.parametrize("name", get_args(DemonstrationName))
def test_house_rules_change_no_verdict(name):
    rules = HouseRules(red="forgiving", played="return", capture="choice")
    assert came_to(name, rules)[:3] == TOLD[name][:3]


@pytest.mark.parametrize("name", get_args(DemonstrationName))
def test_a_demonstration_is_short_and_says_what_the_fingers_hold_in_each_frame(name):
    tries = demonstrate(name, 3, AS_WRITTEN).tries
    assert 25 < sum(len(each.frames) for each in tries) < 250  # 1 to 10 s
    for each in tries:
        assert len(each.held) == len(each.frames)
        assert any(each.held)


def test_the_example_scores_follow_the_capture():
    """By the variant's own formula, with 5 black discs in towers, and 5 and then 7 white."""
    lifted, captured = demonstrate("bet", 5, AS_WRITTEN).tries
    assert [(each.colour, each.number) for each in lifted.scores] == [("white", 4), ("black", 6)]
    assert [each.score for each in lifted.scores] == [4 * 5 + 2 * 5, 6 * 5 - 2 * 2]
    assert [each.score for each in captured.scores] == [4 * 7 + 2 * 5, 6 * 5 - 2 * 2]


def test_the_base_game_scores_its_sides_and_a_small_set_still_has_its_lesson():
    *_, captured = demonstrate("bet", 2, HouseRules(discs=12)).tries
    assert [(each.number, each.score) for each in captured.scores] == [(None, 7), (None, 5 - 2)]
