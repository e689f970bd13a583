"""What the master does in positions where the right move is plain, and what it cannot know."""

from dataclasses import replace
from random import Random

import pytest
from support.games import started
from support.rooms_alone import Table, hosting, in_a_loop

import polarity
from polarity.bots import knack, search
from polarity.bots.players import expert, master
from polarity.bots.players.master import Master
from polarity.bots.roster import bot_action
from polarity.game.acting import act
from polarity.game.model.board import Piece, census
from polarity.game.view import view_of
from polarity.physics.leaning import beside_a_stack
from polarity.physics.named_sets import THIN
from polarity.physics.stack import standing
from polarity.rules.bets import Bet
from polarity.rules.pieces import Group, Tower

WHITE, BLACK = Bet("white", 6), Bet("black", 6)
AWAY = 120  # mm from the red disc


def position(bet, hands=(4, 4, 4), lifted=0, others=WHITE, **rules):
    """Seat 0 plays white. The mat has a base of each colour, and a white tower with a leaner."""
    game = started(**({"played": "return"} | rules))
    leaner, _ = beside_a_stack(THIN, 4, knack.natural_stance(THIN, 4))
    x, y, z = leaner.centre
    board = (
        Piece("red", (standing(THIN, (0,), 0, 0),)),
        Piece("base", (standing(THIN, (1,), 0, -170, white_up=False),)),
        Piece("base", (standing(THIN, (2,), -170, 0),)),
        Piece("tower", (standing(THIN, (3, 4, 5, 6), AWAY, 0),)),
        Piece("leaner", (replace(leaner, discs=(7,), centre=(AWAY + x, y, z)),)),
    )
    state = replace(game.state, seat=0, colour="white", mat=census(board), hands=hands)
    state = replace(state, bets=(bet, others, others), lifted=Group(lifted) if lifted else None)
    setup = game.setup.model_copy(update={"set": THIN})
    players = (replace(game.players[0], bot="master"), *game.players[1:])
    return replace(game, setup=setup, state=state, board=board, anchors={}, players=players)


def weighed(game, most_rehearsals=None):
    return Master(most_rehearsals).weigh(view_of(game, [0]), 0, Random(1))


def after_its_move(game):
    return act(game, 0, bot_action(game, 0, most_rehearsals=8))


@pytest.fixture
def rehearsals(monkeypatch):
    """The seat of each move that is simulated."""
    seats, tried = [], search.tried

    def noting(game, seat, move, random):
        seats.extend([seat] * (move.type != "pass"))
        return tried(game, seat, move, random)

    monkeypatch.setattr(search, "tried", noting)
    return seats


def test_a_tower_of_the_wrong_colour_is_toppled_and_its_own_is_left_standing():
    toppled = after_its_move(position(BLACK, hands=(2, 3, 2)))
    assert toppled.state.mat.groups == (Group(5, (Tower("white", 4),)),)
    assert after_its_move(position(WHITE)).state.leans == 1


def test_where_a_dropped_disc_stays_it_drops_one():
    after = after_its_move(position(BLACK, played="stay")).state
    assert (after.hands[0], after.mat.towers) == (3, ())


def test_a_capture_in_the_wrong_colour_is_passed_on_unless_the_face_can_be_chosen():
    assert after_its_move(position(BLACK, lifted=3)).state.coming_gap <= -7
    assert Tower("white", 3) in after_its_move(position(WHITE, lifted=3)).state.mat.towers
    chosen = after_its_move(position(BLACK, lifted=3, capture="choice"))
    assert Tower("black", 3) in chosen.state.mat.towers


def test_going_out_is_a_sure_win_when_ahead_and_is_put_off_when_behind():
    [best, *_] = weighed(position(WHITE, hands=(1, 4, 4)), 8)
    assert (best.kind, best.chance) == ("lean", pytest.approx(1))
    assert [outcome.verdict for outcome in best.outcomes] == ["leaned"]
    assert after_its_move(position(BLACK, hands=(1, 4, 4))).phase == "playing"


def test_it_goes_out_when_behind_if_discs_in_hand_cost_enough():
    assert after_its_move(position(BLACK, hands=(1, 4, 4), hand_cost=20)).phase == "over"


@pytest.mark.parametrize("most", [1, 3, 14])
def test_it_keeps_to_the_budget_that_its_host_gives(most, rehearsals):
    bot_action(position(BLACK), 0, most_rehearsals=most)
    assert 0 < len(rehearsals) <= most


def test_with_its_whole_budget_it_tries_the_next_players_replies(rehearsals):
    moves = weighed(position(WHITE))
    assert set(rehearsals) == {0, 1}
    assert len(rehearsals) <= master.MOST_REHEARSALS <= 4 * expert.TRIALS
    assert len(moves[0].outcomes) > 1
    assert all(0 <= move.chance <= moves[0].chance for move in moves if move.kind != "pass")


def test_neither_the_others_bets_nor_the_real_tremor_change_what_it_thinks():
    other = position(WHITE, others=BLACK)
    other = replace(other, setup=other.setup.model_copy(update={"seed": 99}))
    assert weighed(position(WHITE), 4) == weighed(other, 4)


def test_it_weighs_nothing_out_of_turn_and_refuses_an_empty_budget():
    assert Master().weigh(view_of(position(WHITE), [1]), 1, Random(1)) == []
    with pytest.raises(polarity.RuleError, match="at least one rehearsal"):
        Master(0)


@pytest.mark.parametrize(
    ("players", "rules"),
    [(2, {"discs": 10, "bases": 2}), (4, {"discs": 8, "bases": 2}), (5, {"discs": 15})],
)
def test_masters_finish_a_game_at_any_table(players, rules):
    game = polarity.Game(players, seed=2, rules=rules)
    while game.waiting_for:
        game.act(game.waiting_for[0], game.ask(game.waiting_for[0], Master(4)))
    assert game.result["end"] == "empty_hand"


def test_it_stands_in_without_knowing_the_bet():
    game = position(WHITE)
    stand_in = replace(game.players[0], bot=None, stand_in="master")
    assert after_its_move(replace(game, players=(stand_in, *game.players[1:]))).state.turns == 1


@in_a_loop
async def test_a_room_seats_it_and_gives_it_the_hosts_budget(rehearsals):
    async with hosting(most_rehearsals=1) as rooms:
        table = await Table.seated(rooms, "master", "master", "master", rules={"discs": 9})
        await table.wait_for(lambda view: view.phase == "over")
    assert len(rehearsals) == 1
