import pytest
from gauge_truth import coming_down, open_boards, release_after
from support.games import started
from support.scenes import SET

from polarity.analysis.aids import hint_of, lean_spots_of
from polarity.bots import motions
from polarity.game.model.actions import Play
from polarity.physics.named_sets import THIN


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


@pytest.mark.parametrize("size", [1, 3, 5])
def test_the_overlays_spots_lean_on_thin_towers(size):
    [game] = open_boards(THIN, [size])
    spots = lean_spots_of(game).spots
    assert len(spots) > 12
    for spot in spots[::8]:
        wide, middle = (
            motions.lean_aim(THIN, (spot.x, spot.y), spot.bearing, reach, spot.tilt)
            for reach in (spot.farthest + 8, (spot.nearest + spot.farthest) / 2)
        )
        assert release_after(game, [*coming_down(wide, THIN), middle]).leaned
