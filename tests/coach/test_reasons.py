"""Reasons are read from rehearsals. These are made by the physics, or written out by the test."""

from dataclasses import replace
from random import Random

import pytest
from support.games import started

from polarity.bots.ideas import ready_made
from polarity.bots.turn import Turn
from polarity.coach import reasons
from polarity.coach.reasons import reason_for
from polarity.game.acting import act
from polarity.game.model.actions import Pass
from polarity.game.view import view_of
from polarity.rules.bets import Bet
from polarity.rules.editions import rules_chosen
from polarity.rules.pieces import COLOURS, opposite


def after(game, kind):
    seat = game.state.seat
    turn = Turn(view_of(game, [seat]), seat, Random(0))
    if kind == "miss":
        return act(game, seat, turn.action(turn.withdrawal()))
    return act(game, seat, next(move for move in ready_made(turn) if move.kind == kind).action)


def backing(game, colour):
    return replace(game, state=replace(game.state, bets=(Bet(colour, 6),) * 3))


def told(before, *rehearsed):
    reason = reason_for(before, rehearsed)
    return reason.kind, reason.times, reason.rehearsals, reason.discs


@pytest.fixture(scope="module")
def game():
    return started(tremor=0, discs=21)


def test_a_move_is_safe_only_if_every_rehearsal_worked(game):
    leaned, missed = after(game, "lean"), after(game, "miss")
    assert told(game, leaned, leaned) == ("safe", 2, 2, 0)
    assert told(game, leaned, leaned, leaned, missed) == ("risky", 3, 4, 0)
    assert told(game, act(game, game.state.seat, Pass()))[0] == "waits"


def test_a_group_and_its_capture_send_a_tower_only_to_the_colour_that_captures(game):
    captor = opposite(game.state.colour)
    for colour, dropping, placing in (
        (captor, "tower", "tower"),
        (opposite(captor), "group", "safe"),
    ):
        before = backing(game, colour)
        dropped = after(before, "drop")
        lifted = after(dropped, "lift")
        discs = 2 * (colour == captor)
        assert told(before, dropped) == (dropping, 1, 1, discs)
        assert told(dropped, lifted) == ("safe", 1, 1, 0)
        assert told(lifted, after(lifted, "place")) == (placing, 1, 1, discs)


@pytest.mark.parametrize("edition", ["clean", "balanced"])
def test_where_the_captor_picks_the_face_only_the_capture_sends_a_tower(game, edition):
    def in_edition(game):
        return replace(game, state=replace(game.state, rules=rules_chosen({"preset": edition}, 3)))

    before = backing(game, game.state.colour)  # The captor's turn is of the other colour.
    dropped = after(before, "drop")
    for colour in COLOURS:
        left = (in_edition(backing(each, colour)) for each in (before, dropped))
        assert told(*left)[0] == "group"
    lifted = after(in_edition(dropped), "lift")
    turn = Turn(view_of(lifted, [lifted.state.seat]), lifted.state.seat, Random(0))
    faces = {move.action.colour: move.action for move in ready_made(turn) if move.kind == "place"}
    said = {face: told(lifted, act(lifted, turn.seat, faces[face])) for face in COLOURS}
    assert said[game.state.colour] == ("tower", 1, 1, 2)
    assert said[opposite(game.state.colour)] == ("safe", 1, 1, 0)


def test_a_conversion_makes_a_base(game):
    leaned = after(game, "lean")
    assert told(leaned, after(leaned, "convert"))[0] == "base"


def test_the_last_disc_ends_the_game(game):
    last = replace(game, state=replace(game.state, hands=(1, 1, 1)))
    assert told(last, after(last, "lean"))[0] == "ends"


@pytest.mark.parametrize(
    ("had", "has", "kind"), [(2.5, 1.3, "last_room"), (1.4, 1.0, "safe"), (3.2, 2.2, "safe")]
)
def test_the_last_room_is_taken_only_if_there_was_some_and_is_none(
    game, monkeypatch, had, has, kind
):
    monkeypatch.setattr(reasons, "_room", lambda when, _: had if when is game else has)
    assert told(game, after(game, "lean"))[0] == kind
