"""A puzzle is judged by what the discs did. These positions are laid out for the purpose."""

import pytest
from puzzle_mining.ideas import plausible_lines
from puzzle_mining.rehearsal import played

from polarity.analysis.grips import LeanGrip, PlaceGrip, Point
from polarity.game.acting import resolve
from polarity.game.model.actions import Pass, Resign
from polarity.learning.lessons import Laid, lay_out
from polarity.puzzles.puzzle import PUZZLE_SET, Position
from polarity.puzzles.solving import Solving
from polarity.rules.bets import Bet
from polarity.rules.errors import RuleError

WHITE, BLACK = Laid("white", 0, -125), Laid("black", 0, 125)
GROUP = Laid("white", -140, 0, beside="stuck_disc")
IN_THE_OPEN = (PlaceGrip(spot=Point(x=150, y=0)),)


def position(kind, *pieces, bet="white"):
    bets = (Bet(bet, 6), Bet("white", 4), Bet("black", 4))
    board = lay_out(pieces, PUZZLE_SET)
    return Position(kind=kind, colour="white", hands=(1, 1, 1), bets=bets, board=board)


def ending(position, line):
    after = played(Solving.begin(position, seed=1), line)
    assert after.game.phase == "over" or after.game.state.seat != 0, "the solver could play on"
    return after.stage, after.cause


def test_any_lean_solves_a_lean_and_none_solves_a_conversion():
    pieces = (WHITE, Laid("black", 0, 125, beside="leaner"))
    lean, convert = position("lean", *pieces), position("convert", *pieces)
    leans, [conversion] = list(plausible_lines(lean))[:2], plausible_lines(convert)
    assert [ending(lean, line) for line in leans] == [("passed", None)] * 2
    assert ending(convert, leans[0]) == ("failed", "leaned")
    assert ending(convert, conversion) == ("passed", None)
    assert ending(lean, conversion) == ("failed", "fell")


def test_a_clean_capture_is_no_trap_while_the_other_colour_has_room():
    assert ending(position("capture", WHITE, BLACK, GROUP), IN_THE_OPEN) == ("passed", None)
    assert ending(position("trap", WHITE, BLACK, GROUP), IN_THE_OPEN) == ("failed", "room_left")


def test_a_tower_set_on_a_base_fails():
    on_the_base = (PlaceGrip(spot=Point(x=WHITE.x, y=WHITE.y)),)
    assert ending(position("capture", WHITE, BLACK, GROUP), on_the_base)[0] == "failed"


@pytest.mark.parametrize(
    ("bet", "expected"), [("white", ("passed", None)), ("black", ("failed", "outscored"))]
)
def test_the_last_turn_must_win(bet, expected):
    last_turn = position("win", WHITE, BLACK, GROUP, bet=bet)
    assert ending(last_turn, next(plausible_lines(last_turn))) == expected


def test_no_clue_leans_on_a_tower_that_was_set_down_elsewhere():
    [place] = IN_THE_OPEN
    lean = LeanGrip(support=place.spot, support_size=2, bearing=90, reach=60, tilt=30)
    start = Solving.begin(position("win", WHITE, BLACK, GROUP), seed=1, solution=(place, lean))
    assert (start.clue, played(start, ()).clue) == (None, place)
    assert played(start, IN_THE_OPEN).clue == lean
    elsewhere = played(start, (PlaceGrip(spot=Point(x=-150, y=0)),))
    assert (elsewhere.game.state.duty, elsewhere.clue) == ("lean", None)


def test_another_try_has_the_same_board_and_another_tremor():
    first = Solving.begin(position("capture", WHITE, GROUP), seed=1)
    again = played(first, IN_THE_OPEN).again()
    assert (again.stage, again.game.board) == ("trying", first.game.board)
    assert again.game.setup.seed != first.game.setup.seed


@pytest.mark.parametrize("action", [Pass(), Resign()], ids=["pass", "resign"])
def test_only_a_try_is_taken(action):
    solving = Solving.begin(position("lean", WHITE), seed=1)
    with pytest.raises(RuleError):
        solving.after(resolve(solving.game, 0, action))
