import pytest

from polarity.rules.deal import Deal, deal
from polarity.rules.errors import RuleError
from polarity.rules.house_rules import HouseRules
from polarity.rules.seats import count_sides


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
        dealt = deal(players, HouseRules(discs=discs))
        assert dealt.bases == deal(players).bases
        assert dealt.bases + sides * dealt.hand + dealt.unused == discs
        assert dealt.unused < sides


@pytest.mark.parametrize(("players", "fewest"), [(2, 12), (3, 9), (4, 12), (5, 15), (6, 12)])
def test_every_hand_needs_a_disc(players, fewest):
    assert deal(players, HouseRules(discs=fewest)).hand == 1
    with pytest.raises(RuleError, match=f"at least {fewest} discs"):
        deal(players, HouseRules(discs=fewest - 1))


@pytest.mark.parametrize(
    ("players", "discs", "bases", "expected"),
    [(2, 38, 4, Deal(8, 15, 0)), (6, 38, 4, Deal(8, 15, 0)), (3, 52, 3, Deal(9, 14, 1))],
)
def test_bases_are_counted_for_each_player_or_side(players, discs, bases, expected):
    assert deal(players, HouseRules(discs=discs, bases=bases)) == expected


def test_more_bases_than_the_circle_holds_are_refused():
    assert deal(5, HouseRules(bases=6)).bases == 30
    with pytest.raises(RuleError, match="35 bases for 5 players"):
        deal(5, HouseRules(bases=7))


@pytest.mark.parametrize("players", [-3, 0, 1, 7, 3.0, "3", True])
def test_only_two_to_six_play(players):
    with pytest.raises(RuleError, match="2 to 6 players"):
        deal(players)
