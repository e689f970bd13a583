import pytest

from polarity.rules.bets import Bet
from polarity.rules.house_rules import HouseRules
from polarity.rules.pieces import ByColour
from polarity.rules.ranking import Finisher, rank
from polarity.rules.scoring import Term, scoring_of

TOWERS = ByColour(white=11, black=9)
SCORING = scoring_of(3)


def ranks(*finishers):
    return [player.rank for player in rank(finishers, TOWERS, scoring_of(len(finishers))).players]


def test_the_authors_example():
    finishers = [
        Finisher("Philippe", 0, Bet("white", 4)),
        Finisher("Isabelle", 5, Bet("black", 6)),
        Finisher("Claude", 3, Bet("white", 5)),
    ]
    result = rank(finishers, TOWERS, SCORING)
    assert [(p.score, p.rank) for p in result.players] == [(62, 1), (44, 3), (58, 2)]
    assert result.winners == ("Philippe",)


@pytest.mark.parametrize(("number", "expected"), [(4, 54), (5, 52), (6, 50)])
def test_the_other_colour_earns_the_rest_of_six(number, expected):
    assert SCORING.score(Bet("black", number), 2, TOWERS) == expected


def test_the_terms_show_the_arithmetic():
    assert SCORING.terms(Bet("black", 5), 3, TOWERS) == (
        Term("black", 9, 5),
        Term("white", 11, 1),
        Term(None, 3, -2, "hand"),
    )


@pytest.mark.parametrize(
    ("players", "backing", "hand_cost", "expected"),
    [
        (3, Bet("black", 6), None, 44),
        (3, Bet("black", 6), 0, 54),
        (5, Bet("black", 6), 3, 39),
        (2, "black", None, 4),
        (4, "black", 2, -1),
    ],
)
def test_a_disc_in_hand_costs_what_the_house_says(players, backing, hand_cost, expected):
    scoring = scoring_of(players, HouseRules(hand_cost=hand_cost))
    assert scoring.score(backing, 5, TOWERS) == expected


def test_two_bets_differ_by_their_lead_points_times_the_lead():
    for first in SCORING.bets:
        for second in SCORING.bets:
            gap = SCORING.score(first, 0, TOWERS) - SCORING.score(second, 0, TOWERS)
            assert gap == (SCORING.lead_points(first) - SCORING.lead_points(second)) * (11 - 9)


def test_a_tie_goes_to_the_smaller_hand():
    tied = [Finisher(f"{hand} left", hand, Bet("white", 4 + hand)) for hand in (1, 2, 0)]
    assert {SCORING.score(finisher.bet, finisher.hand, TOWERS) for finisher in tied} == {62}
    assert ranks(*tied) == [2, 3, 1]


def test_a_full_tie_shares_the_win_and_skips_a_rank():
    ada, ben = (Finisher(name, 1, Bet("white", 6)) for name in ("Ada", "Ben"))
    cleo = Finisher("Cleo", 0, Bet("black", 6))
    assert ranks(ada, ben, cleo) == [1, 1, 3]
    assert rank([ada, ben, cleo], TOWERS, SCORING).winners == ("Ada", "Ben")


@pytest.mark.parametrize(("order", "expected"), [((0, 1), [3, 2, 1]), ((0, 0), [2, 2, 1])])
def test_the_eliminated_rank_below_even_a_negative_score(order, expected):
    out = [Finisher(f"Out {i}", 0, Bet("white", 6), out=when) for i, when in enumerate(order)]
    assert ranks(*out, Finisher("Cleo", 30, Bet("black", 6))) == expected


def test_teams_are_ranked_as_two_sides_in_any_order():
    colours = ("black", "black", "white", "white")
    assert ranks(*(Finisher(str(i), 1, colour=c) for i, c in enumerate(colours))) == [2, 2, 1, 1]
