import pytest
from support.games import started
from support.scenes import SET

from polarity.analysis.aids import hint_of
from polarity.bots import motions
from polarity.game.model.actions import Play


def test_a_hint_names_each_gesture_and_shows_where_it_ends():
    game = started()
    base = game.board[0].stacks[0]
    gestures = {
        "lean": motions.lean(SET, base.spot, 90, 45, 34),
        "convert": motions.convert(SET, base, True, 0.5),
        "drop": motions.drop(SET, base, 2),
        "pass": motions.withdraw(SET),
    }
    hints = {kind: hint_of(game, Play.of(gesture), "expert") for kind, gesture in gestures.items()}
    assert [hint.kind for hint in hints.values()] == list(gestures)
    assert hints["pass"].stacks == ()
    [leaner], [dropped] = hints["lean"].stacks, hints["drop"].stacks
    assert (leaner.tilt, leaner.heading) == pytest.approx((34, 270), abs=0.1)
    assert leaner.white_up == (game.state.colour == "white")
    assert dropped.spot == pytest.approx(base.spot, abs=0.1)
    assert dropped.centre[2] > 2 * SET.diameter
