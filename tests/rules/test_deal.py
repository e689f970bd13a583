import pytest

from polarity.rules.deal import Deal, count_sides, deal
from polarity.rules.errors import RuleError


@pytest.mark.parametrize(
    ("players", "expected"),
    [
        (3, Deal(bases=6, hand=15, unused=1)),
        (5, Deal(bases=10, hand=8, unused=2)),
        (2, Deal(bases=10, hand=21, unused=0)),
        (4, Deal(bases=10, hand=21, unused=0)),
        (6, Deal(bases=10, hand=21, unused=0)),
    ],
)
def test_a_full_set(players, expected):
    assert deal(players) == expected


@pytest.mark.parametrize("players", range(2, 7))
def test_a_set_that_has_lost_discs_is_dealt_by_the_same_rule(players):
    sides = count_sides(players)
    for discs in range(15, 53):
        dealt = deal(players, discs)
        assert dealt.bases == deal(players).bases
        assert dealt.bases + sides * dealt.hand + dealt.unused == discs
        assert dealt.unused < sides


@pytest.mark.parametrize(("players", "fewest"), [(2, 12), (3, 9), (4, 12), (5, 15), (6, 12)])
def test_every_hand_needs_a_disc(players, fewest):
    assert deal(players, fewest).hand == 1
    with pytest.raises(RuleError, match=f"at least {fewest} discs"):
        deal(players, fewest - 1)


@pytest.mark.parametrize("players", [-3, 0, 1, 7, 3.0, "3", True])
def test_only_two_to_six_play(players):
    with pytest.raises(RuleError, match="2 to 6 players"):
        deal(players)
