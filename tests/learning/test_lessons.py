"""With either set, each lesson is passed by doing what it says, from the view's own numbers."""

from dataclasses import replace

import pytest
from support.steering import Steering

from polarity.game.model.actions import Lift
from polarity.game.referee import tries
from polarity.learning.lessons import suits_the_lessons
from polarity.learning.positions import LEARNER
from polarity.learning.tutorial import Tutorial
from polarity.physics.gesture import Aim
from polarity.physics.named_sets import CLASSIC, NAMED_SETS
from polarity.rules.bets import Bet


@pytest.fixture(params=NAMED_SETS)
def disc_set(request):
    return NAMED_SETS[request.param]


def first(tutorial, kind):
    game = tutorial.game
    return next(p for p in game.board if p.kind == kind and p.colour in (None, game.state.colour))


def after_sliding(tutorial, reading, bearing=270, beyond=0):
    fingers = Steering(tutorial.game).face(first(tutorial, "base"), bearing)
    return tutorial.after(fingers.slide_until(reading, beyond).let_go())


def after_laying(tutorial, x, y):
    return tutorial.after(
        Steering(tutorial.game).come_down(Aim(x, y, 0)).step(Aim(x, y, 0), 3).let_go()
    )


def after_capturing(tutorial):
    lift = Lift(disc=min(first(tutorial, "group").discs))
    return after_laying(tutorial.after(tries.lift(tutorial.game, LEARNER, lift)), 0, -150)


@pytest.mark.parametrize("bearing", [0, 225])
def test_lean(disc_set, bearing):
    assert after_sliding(Tutorial.begin("lean", disc_set, 1), "leans", bearing, 1).stage == "passed"


@pytest.mark.parametrize("beyond", [1, 3, 8])
@pytest.mark.parametrize("seed", [1, 2])
def test_going_past_the_green_snaps(disc_set, seed, beyond):
    tutorial = after_sliding(Tutorial.begin("snap", disc_set, seed), "farther", beyond=beyond)
    assert tutorial.stage == "passed"


def test_convert(disc_set):
    tutorial = Tutorial.begin("convert", disc_set, 1)
    fingers = Steering(tutorial.game)
    fingers.press(first(tutorial, "leaner").stacks[0], fingers.handling.upright_press)
    assert tutorial.after(fingers.let_go(release=False)).stage == "passed"


def test_capture(disc_set):
    assert after_capturing(Tutorial.begin("capture", disc_set, 1)).stage == "passed"


def test_red(disc_set):
    assert after_laying(Tutorial.begin("red", disc_set, 1), 0, -disc_set.diameter).stage == "passed"


@pytest.mark.parametrize("colour", ["white", "black"])
def test_score(disc_set, colour):
    tutorial = after_capturing(Tutorial.begin("score", disc_set, 1, Bet(colour, 4)))
    assert after_sliding(tutorial, "leans", beyond=1).stage == "passed"


def test_a_set_suits_the_lessons_only_if_its_discs_lean(disc_set):
    assert suits_the_lessons(disc_set)
    assert not suits_the_lessons(replace(CLASSIC, remanence=0.02))
