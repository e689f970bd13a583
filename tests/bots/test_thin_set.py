"""The bots know no set in advance, and play whole games with the thin one."""

from dataclasses import replace
from random import Random

import pytest
from lean_windows import leaner_on
from set_games import bot_games, summary
from support.games import NAMES, with_bets

from polarity.bots import knack, places
from polarity.bots.catalogue import BOT_NAMES
from polarity.bots.match import play_match
from polarity.bots.players import expert
from polarity.bots.roster import bot_action, make_bot
from polarity.bots.turn import Turn
from polarity.game.acting import act
from polarity.game.model.actions import Approve, Join
from polarity.game.model.board import Piece, census
from polarity.game.model.log import GameState, Setup
from polarity.game.referee.bases import lie_still
from polarity.game.view import view_of
from polarity.physics.named_sets import CLASSIC, THIN
from polarity.physics.stack import standing
from polarity.rules.bets import Bet
from polarity.rules.house_rules import HouseRules
from polarity.rules.pieces import Group, Tower
from polarity.rules.state import with_item

AWAY = 120  # mm from the red disc


def stack_piece(size, x=AWAY, first=11):
    stack = standing(THIN, tuple(range(first, first + size)), x, 0)
    return Piece("base" if size == 1 else "tower", (stack,))


def position(*pieces):
    """White to play, backed by the player, with only the red disc and these on the mat."""
    game = GameState.new(Setup(players=3, seed=1, set=THIN))
    for name in NAMES[:3]:
        game = act(game, None, Join(name=name))
    game = with_bets(game)
    for seat in range(3):
        game = act(game, seat, Approve())
    black = Piece("base", (standing(THIN, (40,), 0, -200, white_up=False),))
    board = (game.board[0], black, *pieces)
    bets = with_item(game.state.bets, game.state.seat, Bet("white", 6))
    state = replace(game.state, colour="white", mat=census(board), bets=bets, hands=(5, 5, 5))
    return replace(game, state=state, board=board)


def turn_in(game, seed=0):
    return Turn(view_of(game, [game.state.seat]), game.state.seat, Random(seed))


def outcome_of(game, name):
    seat = game.state.seat
    return act(game, seat, bot_action(game, seat, make_bot(name))).log[-1].outcome


@pytest.mark.parametrize("name", BOT_NAMES)
@pytest.mark.parametrize("size", [1, 3, 5])
def test_each_level_leans_on_a_tower(name, size, monkeypatch):
    monkeypatch.setattr(expert, "TRIALS", 6)
    assert outcome_of(position(stack_piece(size)), name).verdict == "leaned"


def test_a_tower_that_barely_holds_a_leaner_is_a_last_resort():
    board = (stack_piece(7), stack_piece(1, -AWAY, 1))
    sites = places.lean_sites(THIN, board, "white", Random(0))
    sizes = [len(site.support.discs) for site in sites]
    assert sizes == sorted(sizes)
    assert set(sizes) == {1, 7}


def test_the_reach_of_a_conversion_is_learnt_for_each_set():
    assert knack.conversion_reach(CLASSIC) == (0.5, 0.65)  # Seeded games depend on it.
    assert knack.conversion_reach(THIN) < knack.conversion_reach(CLASSIC)


@pytest.mark.parametrize("size", [1, 2, 3, 4, 5])
def test_a_bots_conversion_fells_the_leaner_and_nothing_else(size):
    leaner, _ = leaner_on(THIN, size, knack.natural_stance(THIN, size))
    x, y, z = leaner.centre
    leaner = replace(leaner, discs=(30,), centre=(AWAY + x, y, z))
    game = position(stack_piece(size), Piece("leaner", (leaner,)))
    for turn in (turn_in(game, seed) for seed in range(3)):
        assert turn.rehearse(next(turn.conversions())).outcome.faults == ("fell",)


@pytest.mark.parametrize("size", [1, 4])
def test_a_drop_sticks_and_the_group_is_lifted_and_set_down(size):
    game = position(stack_piece(size))
    turn = turn_in(game)
    game = act(game, game.state.seat, turn.action(next(turn.drops())))
    assert game.state.mat.groups == (Group(size + 1, (Tower("white", size),) * (size > 1)),)
    for _ in ("lift", "set down"):
        game = act(game, game.state.seat, bot_action(game, game.state.seat, make_bot("steady")))
    assert game.state.mat.towers == (Tower("black", size + 1),)


def test_any_number_of_bases_lies_still():
    assert [count for count in range(2, 31) if not lie_still(THIN, count)] == []


def test_the_levels_finish_a_short_game(monkeypatch):
    monkeypatch.setattr(expert, "TRIALS", 6)
    state = play_match(
        Setup(players=3, seed=1, set=THIN, rules=HouseRules(discs=21)), BOT_NAMES[:3]
    ).state
    assert state.ending == "empty_hand"
    assert state.leans > state.turns / 2


@pytest.mark.full
@pytest.mark.parametrize("players", [3, 5])
def test_whole_games_end_by_an_empty_hand_with_towers_on_the_mat(players):
    figures = summary(bot_games(THIN, players, range(100, 160)))
    assert figures["empty hand"] >= 0.95
    assert 12 <= figures["discs in towers"] <= 28
