import pytest

from polarity.rules.bets import Bet
from polarity.rules.pieces import ByColour
from polarity.rules.scoring import Finisher, Term, rank, score, terms

TOWERS = ByColour(white=11, black=9)


def ranks(*finishers):
    return [player.rank for player in rank(finishers, TOWERS).players]


def test_the_authors_example():
    finishers = [
        Finisher("Philippe", 0, Bet("white", 4)),
        Finisher("Isabelle", 5, Bet("black", 6)),
        Finisher("Claude", 3, Bet("white", 5)),
    ]
    result = rank(finishers, TOWERS)
    assert [(p.score, p.rank) for p in result.players] == [(62, 1), (44, 3), (58, 2)]
    assert result.winners == ("Philippe",)


@pytest.mark.parametrize(("number", "expected"), [(4, 54), (5, 52), (6, 50)])
def test_the_other_colour_earns_the_rest_of_six(number, expected):
    assert score(Finisher("Ada", 2, Bet("black", number)), TOWERS) == expected


def test_the_terms_show_the_arithmetic():
    assert terms(Finisher("Ada", 3, Bet("black", 5)), TOWERS) == (
        Term("black", 9, 5),
        Term("white", 11, 1),
        Term(None, 3, -2),
    )


def test_a_tie_goes_to_the_smaller_hand():
    tied = [Finisher(f"{hand} left", hand, Bet("white", 4 + hand)) for hand in (1, 2, 0)]
    assert {score(finisher, TOWERS) for finisher in tied} == {62}
    assert ranks(*tied) == [2, 3, 1]


def test_a_full_tie_shares_the_win_and_skips_a_rank():
    ada, ben = (Finisher(name, 1, Bet("white", 6)) for name in ("Ada", "Ben"))
    cleo = Finisher("Cleo", 0, Bet("black", 6))
    assert ranks(ada, ben, cleo) == [1, 1, 3]
    assert rank([ada, ben, cleo], TOWERS).winners == ("Ada", "Ben")


@pytest.mark.parametrize(("order", "expected"), [((0, 1), [3, 2, 1]), ((0, 0), [2, 2, 1])])
def test_the_eliminated_rank_below_even_a_negative_score(order, expected):
    out = [Finisher(f"Out {i}", 0, Bet("white", 6), out=when) for i, when in enumerate(order)]
    assert ranks(*out, Finisher("Cleo", 30, Bet("black", 6))) == expected


def test_teams_are_ranked_as_two_sides_in_any_order():
    colours = ("black", "black", "white", "white")
    assert ranks(*(Finisher(str(i), 1, colour=c) for i, c in enumerate(colours))) == [2, 2, 1, 1]
