"""What each bot does in positions where its reason for being shows."""

from dataclasses import replace
from random import Random

import pytest
from support.games import started

from polarity.bots.loading import load_bot
from polarity.bots.match import play_match
from polarity.bots.players import expert
from polarity.bots.prospects import chance_to_win
from polarity.bots.roster import bot_action
from polarity.bots.turn import Turn
from polarity.game.acting import act
from polarity.game.model.board import Piece, census, free_numbers
from polarity.game.model.log import Setup
from polarity.game.view import view_of
from polarity.physics.stack import standing
from polarity.rules.bets import Bet
from polarity.rules.house_rules import HouseRules
from polarity.rules.pieces import Group, Mat, Tower, opposite
from polarity.rules.state import with_item


def position(*, backs_the_turn, hands=(5, 5, 5), tower=0, **rules):
    """The first turn, with `hands` in turn order and perhaps a tower of the turn's colour."""
    game = started(**rules)
    state, board = game.state, game.board
    if tower:
        discs, white_up = free_numbers(board, tower), state.colour == "white"
        stack = standing(game.setup.set, discs, 205, 0, white_up=white_up)
        board = (*board, Piece("tower", (stack,)))
    backed = state.colour if backs_the_turn else opposite(state.colour)
    state = replace(
        state,
        mat=census(board),
        bets=with_item(state.bets, state.seat, Bet(backed, 6)),
        hands=tuple(hands[(seat - state.seat) % 3] for seat in range(3)),
    )
    return replace(game, state=state, board=board)


def move(game, name):
    seat = game.state.seat
    return act(game, seat, bot_action(game, seat, load_bot(name)))


@pytest.mark.parametrize("name", ["expert", "dropper"])
def test_a_tower_is_given_to_the_colour_backed_and_never_taken_from_it(name):
    gift = position(backs_the_turn=False, tower=4)
    assert move(gift, name).state.mat.groups == (Group(5, (Tower(gift.state.colour, 4),)),)
    assert move(position(backs_the_turn=True, tower=4), name).state.leans == 1


def test_the_steady_bot_is_honest_even_so():
    assert move(position(backs_the_turn=False, tower=4), "steady").state.leans == 1


@pytest.mark.parametrize("name", ["expert", "staller"])
def test_the_end_is_hurried_when_ahead_and_put_off_when_behind(name):
    assert move(position(backs_the_turn=True, hands=(1, 5, 5), tower=6), name).phase == "over"
    behind = position(backs_the_turn=False, hands=(1, 5, 5), tower=6)
    assert move(behind, name).phase == "playing"


def lifting(game, size=3):
    return replace(game, state=replace(game.state, lifted=Group(size)))


@pytest.mark.parametrize("name", ["steady", "expert"])
def test_given_the_choice_a_tower_is_set_down_in_the_colour_backed(name):
    game = lifting(position(backs_the_turn=False, capture="choice"))
    assert move(game, name).state.mat.towers == (Tower(opposite(game.state.colour), 3),)


def test_the_spoiler_passes_on_only_a_capture_in_the_wrong_colour():
    assert move(lifting(position(backs_the_turn=False)), "spoiler").state.mat.groups
    assert move(lifting(position(backs_the_turn=True)), "spoiler").state.mat.towers


def test_a_gift_shows_in_the_view_and_tells_the_expert_what_was_bet():
    game = position(backs_the_turn=False, tower=4)
    seat, sign = game.state.seat, 1 if game.state.colour == "black" else -1
    assert view_of(move(game, "dropper")).players[seat].swing == 9 * sign

    # White is far ahead and others hold fewer discs, so a 6 on white wins if they backed black.
    state = replace(game.state, bets=(Bet("white", 6), None, None), hands=(5, 4, 4))
    state = replace(state, mat=Mat(towers=(Tower("white", 20),)))
    chances = [chance_to_win(state, 0, (0, swing, swing)) for swing in (20, 0, -20)]
    assert chances == sorted(set(chances))


def test_the_expert_keeps_to_its_budget_and_cannot_foresee_its_tremor(monkeypatch):
    monkeypatch.setattr(expert, "TRIALS", 5)
    game = position(backs_the_turn=True)
    seat = game.state.seat
    reseeded = replace(game, setup=game.setup.model_copy(update={"seed": 99}))
    turns = [Turn(view_of(each, [seat]), seat, Random(1)) for each in (game, reseeded)]
    assert expert.Expert().move(turns[0]) == expert.Expert().move(turns[1])
    assert turns[0].trials == 5


def test_novices_finish_with_mostly_sound_leans():
    games = [play_match(Setup(players=3, seed=seed), ["novice"] * 3).state for seed in range(2)]
    assert {state.ending for state in games} == {"empty_hand"}
    assert sum(state.leans for state in games) > sum(state.turns for state in games) / 2


@pytest.mark.parametrize(("players", "discs"), [(2, 14), (4, 14), (5, 15)])
def test_every_bot_plays_at_any_table(players, discs, monkeypatch):
    monkeypatch.setattr(expert, "TRIALS", 6)
    bots = ["expert", "dropper", "staller", "spoiler", "novice"][:players]
    setup = Setup(players=players, seed=2, rules=HouseRules(discs=discs))
    assert play_match(setup, bots).phase == "over"


def test_the_snatcher_takes_only_a_tower_that_keeps_its_colour_behind():
    game = position(backs_the_turn=False, hands=(3, 3, 3), tower=4)
    own = Piece(
        "tower",
        (standing(game.setup.set, (40, 41), -205, 0, white_up=game.state.colour != "white"),),
    )
    board = (*game.board, own)
    close = replace(game, board=board, state=replace(game.state, mat=census(board)))
    assert move(close, "snatcher").state.hand_of(game.state.seat) == 3 + 4
    assert move(game, "snatcher").state.leans == 1  # With no tower of its own, it would not lead.


def test_the_toppler_leaves_a_group_only_for_a_captor_who_would_use_its_colour():
    def groups(swing=0, **rules):
        game = position(backs_the_turn=False, played="return", **rules)
        leaned, seat, colour = move(game, "steady"), game.state.seat, game.state.colour
        swings = (((seat + 1) % 3, swing if colour == "black" else -swing),)
        state = replace(leaned.state, seat=seat, colour=colour, swings=swings)
        return move(replace(leaned, state=state), "toppler").state.mat.groups

    assert groups() == groups(capture="choice", swing=2) == (Group(2),)
    assert groups(capture="choice") == groups(capture="choice", swing=-2) == ()
