"""House rules from the deal to the score, on the physics."""

from io import BytesIO

import pytest
from support.games import seated, with_bets

from polarity.analysis.verify import first_difference
from polarity.bots.match import play_match
from polarity.formats.record import game_of, read_record, write_record
from polarity.game.acting import act, begin
from polarity.game.model.actions import Configure
from polarity.game.model.board import census
from polarity.game.model.log import GameState, Setup
from polarity.game.view import view_of
from polarity.physics.disc_set import DiscSet
from polarity.rules.errors import RuleError
from polarity.rules.house_rules import HouseRules


def test_the_odd_base_is_drawn_in_either_colour_once_the_bets_are_in():
    drawn = set()
    for seed in range(12):
        game = seated(seed=seed, bases=3)
        assert view_of(game).odd_base is None
        game = with_bets(game)
        colour = view_of(game).odd_base
        assert (census(game.board).bases.of(colour), len(game.board)) == (5, 9)
        drawn.add(colour)
    assert drawn == {"white", "black"}


def test_a_default_follows_the_number_of_seats_and_a_chosen_value_does_not():
    game = GameState.new(
        Setup(players=3, seed=1, rules=HouseRules(hand_cost=2, elimination="skip"))
    )
    view = view_of(act(game, None, Configure(players=4)))
    shown = {rule.name: (rule.value, rule.default) for rule in view.house_rules}
    assert (shown["bases"], shown["hand_cost"]) == ((5, 5), (2, 1))
    assert shown.keys().isdisjoint({"capture", "elimination"})
    assert (view.sides, view.scoring.stakes) == ((0, 1, 0, 1), ())


def test_bases_that_the_set_cannot_hold_still_are_refused():
    setup = Setup(players=3, seed=1, set=DiscSet(circle=250))
    with pytest.raises(RuleError, match="30 bases will not lie still"):
        begin(setup.model_copy(update={"rules": HouseRules(bases=10)}))
    with pytest.raises(RuleError, match="30 bases will not lie still"):
        act(begin(setup), None, Configure(rules={"bases": 10}))


@pytest.mark.parametrize(("bot", "hand_cost"), [("steady", 0), ("steady", 5), ("expert", 0)])
def test_a_game_is_scored_saved_and_verified_under_them(bot, hand_cost):
    rules = HouseRules(discs=15, bases=3, hand_cost=hand_cost)
    played = play_match(Setup(players=3, seed=2, rules=rules), [bot, "steady", "steady"])
    game = game_of(read_record(BytesIO(write_record(played))))
    towers = game.result.towers
    assert any(player.hand for player in game.result.players)
    for player in game.result.players:
        own = towers.of(player.bet.colour)
        bet = player.bet.number * own + (6 - player.bet.number) * (towers.total - own)
        assert player.score == bet - hand_cost * player.hand
    assert first_difference(game.setup, game.log) is None
