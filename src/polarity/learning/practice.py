"""A table on which to learn to steer the fingers."""

from polarity.game.acting import act
from polarity.game.model.actions import Join, PlaceBet, Start
from polarity.game.model.log import GameState, Setup
from polarity.physics.disc_set import DiscSet
from polarity.rules.house_rules import MOST_TRIES, HouseRules

SEATS = 3


def practice_game(disc_set: DiscSet, seed: int) -> GameState:
    """A game already under way, for one person in every seat, that no slip can end."""
    rules = HouseRules(red="forgiving", tries=MOST_TRIES)
    game = GameState.new(Setup(players=SEATS, rules=rules, set=disc_set, seed=seed))
    for seat in range(SEATS):
        game = act(game, None, Join(name=str(seat + 1)))
    for seat in range(SEATS):
        game = act(game, seat, PlaceBet(colour="white", number=4))
    return act(game, None, Start())
