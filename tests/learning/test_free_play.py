"""The sandbox and the practice table begin with room to lean, whatever the set."""

import math
from dataclasses import replace

import pytest
from support.steering import Steering

from polarity.bots.places import supports
from polarity.learning.positions import LEARNER
from polarity.learning.practice import practice_game
from polarity.learning.sandbox import Sandbox
from polarity.physics.named_sets import NAMED_SETS

TABLES = {"sandbox": lambda *setup: Sandbox.new(*setup).game, "practice": practice_game}


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("name", NAMED_SETS)
def test_the_first_disc_leans(name, table):
    game = TABLES[table](NAMED_SETS[name], 1)
    game = replace(game, state=replace(game.state, seat=LEARNER))
    base = supports(game.board, game.state.colour)[0]
    outwards = math.degrees(math.atan2(base.spot[1], base.spot[0]))
    fingers = Steering(game).face(base, outwards).slide_until("leans", 2)
    assert fingers.let_go().outcome.verdict == "leaned"
