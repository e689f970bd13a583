"""The ids of a game's actions are a set that its states share."""

from itertools import accumulate
from random import Random

from polarity.game.fold.entries import fold
from polarity.game.model.action_ids import ActionIds
from polarity.game.model.actions import Configure
from polarity.game.model.log import Entry, GameState, Setup


def test_each_state_holds_what_a_plain_set_did_then():
    random = Random(1)
    sent = [(random.randrange(3), random.randrange(40)) for _ in range(200)]
    for count, ids in enumerate(accumulate(sent, ActionIds.adding, initial=ActionIds())):
        assert {each for each in sent if each in ids} == set(sent[:count])
        assert len(ids) == len(set(sent[:count]))


def test_folding_a_log_does_not_copy_every_id_for_each_entry():
    entries = [Entry(action=Configure(id=number)) for number in range(1024)]
    games = list(accumulate(entries, fold, initial=GameState.new(Setup(players=3, seed=1))))
    parts = {id(part): part for game in games for part in game.action_ids.parts}
    assert len(games[-1].action_ids) == 1024
    assert sum(map(len, parts.values())) <= 10 * 1024
