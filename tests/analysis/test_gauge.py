"""The gauge is held against the referee, which plays each release out in full."""

from dataclasses import replace
from random import Random

import pytest
from gauge_truth import crowded_boards, open_boards, random_approach, releases_on, shares_of
from support.steering import Steering

from polarity.analysis.release_trial import ReleaseTrials
from polarity.bots.motions import lean_aim
from polarity.learning.lessons import Laid, Lesson
from polarity.learning.positions import LEARNER, with_board
from polarity.physics.gesture import Aim
from polarity.physics.named_sets import CLASSIC, NAMED_SETS, THIN
from polarity.rooms.live_gesture import LiveGesture

each_set = pytest.mark.parametrize("disc_set", NAMED_SETS.values(), ids=NAMED_SETS)
OUTWARDS = 270


def beside(disc_set, size):
    [game] = open_boards(disc_set, [size])
    return game, game.board[1]


def among(disc_set, *pieces):
    board = Lesson(pieces, lambda *_: True).board(disc_set)
    return with_board(open_boards(disc_set, [1])[0], board, "white")


def assert_truthful(releases, least_leans):
    assert sum(release.leaned for release in releases) >= least_leans
    true, covered = shares_of(releases)
    assert true >= 0.95
    assert covered >= 0.7


def test_green_leans_and_covers_what_leans():
    releases = releases_on(open_boards(THIN), 50, seed=7)
    releases += releases_on(open_boards(CLASSIC, [1, 2]), 30, seed=7)
    releases += releases_on(crowded_boards(THIN, 7, discs=30), 20, seed=7)
    assert_truthful(releases, 30)


@pytest.mark.full
@each_set
def test_green_leans_and_covers_what_leans_at_length(disc_set):
    crowded = [game for seed in (200, 201, 202) for game in crowded_boards(disc_set, seed)]
    in_the_open = releases_on(open_boards(disc_set), 300, seed=200)
    assert_truthful(in_the_open + releases_on(crowded, 700, seed=200), 60)


@pytest.mark.parametrize(
    ("disc_set", "size"), [(CLASSIC, 1), (CLASSIC, 2), *((THIN, size) for size in range(1, 7))]
)
def test_sliding_in_from_the_start_until_it_is_green_leans(disc_set, size):
    game, support = beside(disc_set, size)
    fingers = Steering(game).face(support, OUTWARDS)
    assert fingers.gauge.reading == "closer"
    assert fingers.gauge.reach == pytest.approx(fingers.reach, abs=0.5)
    nearest, farthest = fingers.slide_until("leans", 0.5).gauge.band
    assert nearest <= fingers.gauge.reach <= farthest
    assert fingers.let_go().outcome.verdict == "leaned"


@pytest.mark.parametrize(
    ("disc_set", "size", "tilt", "advice"), [(CLASSIC, 2, 10, "steeper"), (THIN, 6, 75, "flatter")]
)
def test_the_tilt_that_it_advises_leans(disc_set, size, tilt, advice):
    game, support = beside(disc_set, size)
    gauge = Steering(game).face(support, OUTWARDS, tilt).gauge
    assert (gauge.reading, gauge.band, gauge.advice) == ("none", None, advice)
    advised = Steering(game).face(support, OUTWARDS, gauge.tilt).slide_until("leans")
    assert advised.let_go().outcome.verdict == "leaned"


def test_a_tower_too_tall_or_of_the_other_colour_is_no_support():
    tall, tower = beside(CLASSIC, 4)
    black = among(THIN, Laid("black", 0, -125), Laid("white", 0, 125))
    for game, support in ((tall, tower), (black, black.board[1])):
        start = Steering(game).handling.supports[0].model_copy(update={"reach": 100})
        gauge = Steering(game).face(support, OUTWARDS, start=start).gauge
        assert (gauge.reading, gauge.advice) == ("none", "support")


def test_a_side_that_is_taken_wants_room_and_the_other_side_leans():
    game = among(THIN, Laid("white", 0, -125), Laid("white", 38, -178))
    gauge = Steering(game).face(game.board[1], OUTWARDS).gauge
    assert (gauge.reading, gauge.advice, gauge.tilt) == ("none", "room", None)
    other_side = Steering(game).face(game.board[1], 170).slide_until("leans")
    assert other_side.let_go().outcome.verdict == "leaned"


def test_late_frames_make_fewer_trials_and_still_guide_a_lean(monkeypatch):
    game, support = beside(THIN, 2)
    trials, leans = [], ReleaseTrials.leans
    monkeypatch.setattr(ReleaseTrials, "leans", lambda *given: trials.append(1) or leans(*given))

    def trials_coming_in(is_late):
        trials.clear()
        fingers = Steering(game, is_late)
        for reach in range(120, 100, -1):
            fingers.step(lean_aim(THIN, support.spot, OUTWARDS, reach, 30))
        return len(trials)

    assert trials_coming_in(is_late=True) == 0 < trials_coming_in(is_late=False)
    late = Steering(game, is_late=True).face(support, OUTWARDS).slide_until("leans", 0.5)
    assert late.let_go().outcome.verdict == "leaned"


def test_it_guides_a_lean_on_a_leaner():
    game = among(THIN, Laid("white", -40, -125, beside="leaner"))
    fingers = Steering(game)
    fingers.face(game.board[2], 0, start=fingers.handling.on_leaner).slide_until("leans")
    assert fingers.let_go().outcome.verdict == "leaned"


def test_it_is_not_green_above_the_mat_and_silent_for_a_flat_disc():
    game, support = beside(THIN, 2)
    start = Steering(game).handling.supports[1]
    aim = lean_aim(THIN, support.spot, OUTWARDS, start.farthest - 3, start.tilt)
    assert Steering(game).step(aim._replace(height=8), 30).gauge.reading == "lower"
    assert Steering(game).step(Aim(0, -200, 5), 20).gauge is None


def test_by_feel_there_is_no_gauge_but_the_cushion_is_felt():
    game, support = beside(THIN, 1)
    feel = Steering(replace(game, by_feel=True)).face(support, OUTWARDS).feel
    assert feel.gauge is None
    assert feel.cushion > 0.1


def test_it_never_changes_what_comes_of_a_try():
    game = among(THIN, Laid("white", 0, -125, beside="leaner"), Laid("white", -120, -40, size=3))
    game = replace(game, players=tuple(replace(player, tremor=1) for player in game.players))

    def played(aims, by_feel):
        gesture = LiveGesture(replace(game, by_feel=by_feel), LEARNER, None, aims[0])
        for aim in aims:
            gesture.step(aim)
        return gesture.finish(release=True)

    for seed in range(4):
        aims = random_approach(game, Random(seed))
        assert played(aims, by_feel=False) == played(aims, by_feel=True)
