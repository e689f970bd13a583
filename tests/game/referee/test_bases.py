"""The layout that is proposed for the bases."""

import cmath
import math

import pytest

from polarity.game.model.board import census
from polarity.game.referee import bases
from polarity.physics.disc_set import DiscSet
from polarity.rules.deal import MOST_BASES
from polarity.rules.pieces import opposite

COUNTS = range(2, MOST_BASES + 1)


def layout(count, odd):
    board = bases.propose(DiscSet(), count, odd if count % 2 else None)
    return [(complex(*piece.spot), piece.colour) for piece in board]


def coincide(first, second):
    return all(any(abs(a - b) < 0.01 and c == d for b, d in second) for a, c in first)


@pytest.mark.parametrize("count", COUNTS)
def test_the_bases_lie_still_and_are_shared_between_the_colours(count):
    board = bases.propose(DiscSet(), count, "black" if count % 2 else None)
    for face in "+-":
        assert bases.is_stable(DiscSet(), bases.with_red(DiscSet(), board, face))
    colours = census(board).bases
    assert (colours.white, colours.black) == (count // 2, count - count // 2)


@pytest.mark.parametrize("count", COUNTS)
def test_white_has_what_black_would_have_on_a_turned_or_mirrored_mat(count):
    exchanged = [(spot, opposite(colour)) for spot, colour in layout(count, "black")]
    mirrored = [(spot.conjugate(), colour) for spot, colour in exchanged]
    turns = [cmath.exp(1j * math.pi * step / count) for step in range(2 * count)]
    assert any(
        coincide([(spot * turn, colour) for spot, colour in image], layout(count, "white"))
        for image in (exchanged, mirrored)
        for turn in turns
    )
