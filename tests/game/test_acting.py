"""Actions through the physics into the log."""

import math
from random import Random

import pytest
from support.games import seated, started, with_bets

from polarity.analysis.verify import first_difference
from polarity.game.acting import act
from polarity.game.model.actions import Approve, ChooseColour, Lift, MoveBase, PlaceBet, Play, Start
from polarity.game.model.board import RED, piece_with
from polarity.game.summary import summarise
from polarity.game.view import view_of
from polarity.rules.errors import RuleError


def refusal(game, seat, action):
    with pytest.raises(RuleError) as refused:
        act(game, seat, action)
    return refused.value.code


def test_the_draws_wait_for_the_bets_and_the_bases():
    game = act(seated(), 0, PlaceBet(colour="black", number=6))
    assert (view_of(game).drawn, view_of(game).red_face) == (None, None)
    game = with_bets(game)
    assert view_of(game).drawn in range(3)
    assert view_of(game).red_face is None
    assert piece_with(game.board, RED) is None


def test_every_first_player_and_red_face_comes_up():
    views = [view_of(started(seed=seed)) for seed in range(40)]
    assert {(view.turn.seat, view.red_face, view.turn.colour) for view in views} == {
        (seat, face, colour)
        for seat in range(3)
        for face, colour in (("+", "white"), ("-", "black"))
    }


def test_moving_a_base_clears_the_approvals():
    game = act(act(with_bets(seated()), 1, Approve()), 2, MoveBase(disc=1, x=190, y=10))
    assert piece_with(game.board, 1).spot == (190, 10)
    assert not any(player.approved for player in view_of(game).players)


@pytest.mark.parametrize(
    ("spot", "code"),
    [((31, 0), "base_unstable"), ((65, 113), "base_unstable"), ((240, 0), "base_outside")],
)
def test_a_base_cannot_go_where_it_would_not_stay(spot, code):
    assert refusal(with_bets(seated()), 0, MoveBase(disc=1, x=spot[0], y=spot[1])) == code


def test_the_host_can_start_without_the_approvals():
    assert act(with_bets(seated()), None, Start()).phase == "playing"
    assert refusal(seated(), None, Start()) == "wrong_phase"


def test_the_base_game_opens_with_a_toss_and_white_plays_first():
    game = seated(players=2)
    winner = view_of(game).drawn
    game = act(game, winner, ChooseColour(colour="black"))
    assert refusal(game, winner, Approve()) == "not_your_turn"
    turn = view_of(act(act(game, 1 - winner, Approve()), winner, Approve())).turn
    assert (turn.seat, turn.colour) == (1 - winner, "white")


def test_only_the_turns_player_duty_and_colour_are_taken():
    game = started()
    seat, other = game.state.seat, "black" if game.state.colour == "white" else "white"
    path = ((10, 0, 200, 50, 0, 0),)
    assert refusal(game, (seat + 1) % 3, Play(path=path)) == "not_your_turn"
    assert refusal(game, seat, Play(path=path, colour=other)) == "wrong_colour"
    assert refusal(game, seat, Lift(disc=1)) == "wrong_duty"


def test_the_view_warns_when_little_of_the_dot_is_covered():
    game = started(tremor=0)
    colour_matches = piece_with(game.board, RED).stacks[0].white_up == (
        game.state.colour == "white"
    )
    assert colour_matches
    assert not view_of(game).dot_warning
    nudge = ((25, 0, -60, 0.5, 0, 0), (60, 0, -18, 0.5, 0, 0), (10, 0, -18, 0.5, 0, 0))
    assert view_of(act(game, game.state.seat, Play(path=nudge, release=False))).dot_warning


def wild_action(game, random):
    groups = [piece for piece in game.board if piece.kind == "group"]
    if game.state.duty == "lift":
        return Lift(disc=min(random.choice(groups).discs))
    x, y = random.choice(game.board).spot
    path = []
    for _ in range(random.randint(1, 3)):
        angle, distance = random.uniform(0, math.tau), random.uniform(0, 70)
        spot = (x + distance * math.cos(angle), y + distance * math.sin(angle))
        pose = (random.choice([0, 0, 15, 50]), random.uniform(0, 90), random.uniform(0, 360))
        path.append((random.randint(5, 30), *spot, *pose))
    return Play(path=tuple(path), release=random.random() < 0.8)


def play_wildly(seed):
    random = Random(seed)
    game = started(
        players=random.choice([3, 5]),
        seed=seed,
        discs=random.choice([24, 30]),
        tries=2,
        red=random.choice(["strict", "forgiving"]),
        played=random.choice(["stay", "return"]),
    )
    while game.phase == "playing" and game.state.turns < 60:
        game = act(game, game.state.seat, wild_action(game, random))
        state = game.state
        discs = [disc for piece in game.board for disc in piece.discs]
        assert len(discs) == len(set(discs))
        held = sum(state.hands) + (state.lifted.size if state.lifted else 0)
        assert len(discs) - 1 + held + state.removed + state.unused == state.rules.discs
        assert piece_with(game.board, RED).kind == "red"
    return game


@pytest.mark.parametrize(
    "seed", [*range(6), *(pytest.param(seed, marks=pytest.mark.full) for seed in range(6, 100))]
)
def test_whatever_the_hand_does_the_rules_accept_the_outcome_and_no_disc_is_lost(seed):
    game = play_wildly(seed)
    assert game.state.faults
    if game.phase == "over":
        assert sum(summarise(game)["discs"].values()) == game.setup.rules.discs


def test_the_same_seed_and_actions_give_the_same_game():
    game = play_wildly(2)
    assert play_wildly(2).log == game.log
    assert first_difference(game.setup, game.log) is None
