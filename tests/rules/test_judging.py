import pytest

from polarity.rules import judging
from polarity.rules.house_rules import HouseRules


@pytest.mark.parametrize(("tilt", "proper"), [(4.9, False), (5, True), (80, True), (80.1, False)])
def test_a_lean_is_tilted_from_5_to_80_degrees(tilt, proper):
    assert judging.is_proper_lean(tilt, "white", "white", "white") is proper
    assert judging.is_flat(tilt) is (tilt == 4.9)


@pytest.mark.parametrize(
    ("face", "support"), [("black", "white"), ("white", "black"), ("white", None)]
)
def test_a_lean_and_its_support_show_the_turns_colour(face, support):
    assert not judging.is_proper_lean(35, face, support, "white")


@pytest.mark.parametrize(
    ("played", "proper_lean", "in_group", "stays"),
    [
        ("stay", True, False, True),
        ("stay", False, True, True),
        ("stay", False, False, False),
        ("return", True, False, False),
        ("return", False, True, False),
    ],
)
def test_the_played_disc_after_a_fault(played, proper_lean, in_group, stays):
    rules = HouseRules(played=played)
    assert judging.played_disc_stays(rules, proper_lean=proper_lean, in_group=in_group) is stays


def test_a_move_is_more_than_one_diameter():
    assert not judging.has_moved(28, 28)
    assert judging.has_moved(28.1, 28)


@pytest.mark.parametrize(("offset", "cover"), [(0, 1), (9, 1), (14, 0.5), (19, 0), (50, 0)])
def test_the_dot_is_bared_over_its_own_width(offset, cover):
    assert judging.dot_cover(offset, 28) == cover
