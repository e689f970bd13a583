"""New input is checked; what was stored always loads."""

import pytest

from polarity.analysis.verify import first_difference
from polarity.game.acting import act, record
from polarity.game.model.actions import Configure, Join, Rename
from polarity.game.model.companion_actions import Finish, NameWhite
from polarity.game.model.log import Entry, GameState, Setup
from polarity.game.rematch import rematch_of
from polarity.rules.errors import RuleError

LOOKALIKES = ("Ada", "Ada\u200b")


def stored(*actions):
    game = GameState.new(Setup(players=2, mode="companion", seed=1))
    for action in actions:
        game = record(game, Entry(action=action))
    return game


def test_lookalike_names_are_refused_when_new():
    game = stored(Join(name="Ada"))
    with pytest.raises(RuleError, match="two players"):
        act(game, None, Join(name=LOOKALIKES[1]))
    with pytest.raises(RuleError, match="two players"):
        act(act(game, None, Join(name="Bo")), None, Rename(seat=1, name=LOOKALIKES[1]))


def test_stored_ones_load_verify_and_play_a_rematch():
    game = stored(*(Join(name=name) for name in LOOKALIKES), Finish(white=4, black=2, hands=(0, 3)))
    assert game.result.winners == ("Ada",)
    assert first_difference(game.setup, game.log) is None
    assert rematch_of(game, 2)[0].names == LOOKALIKES


def test_an_impossible_count_is_refused_when_new_and_loads_when_stored():
    seats, count = (Join(name="Ada"), Join(name="Bo")), Finish(white=1, black=2, hands=(0, 3))
    with pytest.raises(RuleError, match="exactly 1 disc"):
        act(stored(*seats), None, count)
    assert stored(*seats, count).result.towers.white == 1


@pytest.mark.parametrize(
    ("action", "code"),
    [(Rename(seat=5, name="Ada"), "no_such_seat"), (Configure(rules={"discs": 3}), "wrong_phase")],
)
def test_the_wrong_seat_or_moment_is_named_before_a_bad_value(action, code):
    with pytest.raises(RuleError) as refused:
        act(stored(Join(name="Ada"), Join(name="Bo"), NameWhite(seat=0)), None, action)
    assert refused.value.code == code
