import pytest

from polarity.rules.bets import Bet
from polarity.rules.errors import ImpossibleGameError, RuleError
from polarity.rules.final_count import check_final_count, stopped_early
from polarity.rules.house_rules import HouseRules
from polarity.rules.pieces import ByColour
from polarity.rules.ranking import Finisher

TOWERS = ByColour(11, 9)


def variant(*hands, out=()):
    return [
        Finisher(f"P{seat}", hand, Bet("white", 4), out=0 if seat in out else None)
        for seat, hand in enumerate(hands)
    ]


def teams(*hands, colours=("white", "black") * 3, out=()):
    return [
        Finisher(f"P{seat}", hand, colour=colours[seat], out=0 if seat in out else None)
        for seat, hand in enumerate(hands)
    ]


@pytest.mark.parametrize(
    ("finishers", "towers", "message", "seats"),
    [
        (variant(0, 5, 3), ByColour(1, 9), "white cannot have exactly 1", ()),
        (variant(0, 5, 3), ByColour(2, -2), "black towers cannot be negative", ()),
        (variant(0, -5, 3), TOWERS, "P1 cannot be negative", (1,)),
        (variant(0, 5, 3, out=(0, 1, 2)), TOWERS, "everyone is eliminated", (0, 1, 2)),
        (variant(0, 5, 0), TOWERS, "P0 and P2 have empty hands", (0, 2)),
        ([*variant(0, 5), Finisher("Cleo", 3)], TOWERS, "Cleo has no bet", (2,)),
        (teams(0, 5, 3), TOWERS, "nobody owns a colour", (0,)),
        (variant(0, 5), TOWERS, "a colour and no bet", (0,)),
        (teams(0, 5, colours=("black",) * 2), TOWERS, "2 of the 2 players are black", (0, 1)),
        (teams(0, 5, 0, 4), TOWERS, "shares one hand, not 5 and 4", (1, 3)),
        (teams(0, 5, 0, 5, out=(1,)), TOWERS, "whole or not at all", (1, 3)),
        (teams(0, 0), TOWERS, "empty hands", (0, 1)),
    ],
)
def test_impossible_games(finishers, towers, message, seats):
    with pytest.raises(ImpossibleGameError, match=message) as refusal:
        check_final_count(finishers, towers)
    assert refusal.value.seats == seats


@pytest.mark.parametrize(
    ("finishers", "discs", "most_in_towers"),
    [
        (variant(0, 5, 3), 52, 43),
        (variant(0, 5, 3), 48, 40),
        (variant(0, 0, 3, out=(0,)), 52, 48),
        (variant(0, 1, 1, 1, 1), 52, 46),
        (teams(0, 5, 0, 5), 52, 47),
    ],
)
def test_the_set_holds_the_towers_the_hands_and_the_unused(finishers, discs, most_in_towers):
    check_final_count(finishers, ByColour(most_in_towers, 0), HouseRules(discs=discs))
    with pytest.raises(ImpossibleGameError, match=f"make {discs + 1}"):
        check_final_count(finishers, ByColour(most_in_towers + 1, 0), HouseRules(discs=discs))


def test_two_to_six_play():
    with pytest.raises(RuleError, match="2 to 6 players"):
        check_final_count(variant(0), TOWERS)


@pytest.mark.parametrize(
    ("finishers", "early"),
    [
        (variant(0, 5, 3), False),
        (variant(1, 5, 3), True),
        (variant(0, 5, 3, out=(0,)), True),
        (variant(1, 5, 3, out=(0, 1)), False),
        (teams(1, 5, 1, 5, out=(0, 2)), False),
    ],
)
def test_play_stopped_early_unless_a_hand_is_empty_or_one_side_is_left(finishers, early):
    assert stopped_early(finishers) is early
