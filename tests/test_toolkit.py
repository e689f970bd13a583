"""`polarity.candidates` and `polarity.rehearse`, against real games."""

import json
import re
from random import Random

import pytest
from support.games import NAMES
from support.project import ROOT

import polarity
from polarity.game.acting import act, begin
from polarity.game.model.actions import Join
from polarity.game.model.log import Setup
from polarity.game.view import view_of
from polarity.lab.intervals import rate
from polarity.rules.bets import Bet

BETS = [("white", 6), ("black", 5), ("white", 4), ("black", 6), ("white", 5)]


def started(players=3, bets=BETS, seed=1, tremor=1.0, **rules):
    game = polarity.Game(players, seed=seed, tremor=tremor, rules=rules, set="thin")
    for seat, (colour, number) in enumerate(bets[:players] if players % 2 else ()):
        game.act(seat, polarity.PlaceBet(colour=colour, number=number))
    while game.view().phase != "playing":
        game.act(game.waiting_for[0], game.ask(game.waiting_for[0]))
    return game


def turn_of(game):
    [seat] = game.waiting_for
    return game.view(seat), seat


def first(view, *kinds):
    moves = polarity.candidates(view, view.turn.seat)
    return next(move for kind in kinds for move in moves if move.kind == kind)


@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (3, {"discs": 18}),
        (5, {"discs": 20, "capture": "choice", "elimination": "skip"}),
        (2, {"discs": 14, "bases": 3}),
        (4, {"discs": 14, "bases": 3}),
    ],
)
def test_with_no_tremor_a_chain_of_rehearsals_is_the_real_game_to_its_end(players, rules):
    game = started(players, tremor=0.0, **rules)
    bets = [game.view(seat).players[seat].bet for seat in range(players)]
    script = iter(["lean", "convert", "drop", "lift", "place", "pass", "drop", "lift", "drop"])
    view, kinds = game.view(0), set()
    while view.turn:
        seat, move = view.turn.seat, first(view, next(script, "lean"), "lift", "place", "pass")
        view = polarity.rehearse(view, seat, move.action, Random(0), bets)
        game.act(seat, move.action)
        assert view == game.view(0)
        kinds.add(move.kind)
    assert view.result.winners == game.result["winners"]
    assert kinds == {"lean", "convert", "drop", "lift", "place", "pass"}


def test_a_tower_caught_in_the_lifted_group_still_counts():
    game = started(tremor=0.0)
    for kind in ("drop", "lift", "place", "drop", "lift"):
        view, seat = turn_of(game)
        game.act(seat, first(view, kind).action)
    view, seat = turn_of(game)
    assert (view.turn.lifted, view.towers.total) == (3, 2)
    miss = polarity.Play(path=[(1, 400, 0, 400, 0, 0)], release=False)
    assert polarity.rehearse(view, seat, miss, Random(0)) == game.act(seat, miss)


def test_each_kind_does_what_it_says_and_a_choice_of_face_is_offered():
    view, seat = turn_of(started(capture="choice"))
    assert {move.kind for move in polarity.candidates(view, seat)} == {"lean", "drop", "pass"}
    told = []
    for kind in ("lean", "convert", "pass", "drop", "lift", "place"):
        before = view
        view = polarity.rehearse(view, view.turn.seat, first(view, kind).action, Random(1))
        told.append(view.last.faults or view.last.verdict)
    assert told == ["leaned", ("fell",), "passed", ("touched",), "lifted", "captured"]
    places = [m for m in polarity.candidates(before, before.turn.seat) if m.kind == "place"]
    assert {move.action.colour for move in places} == {"white", "black"}


def test_the_tremor_comes_from_random_and_is_not_the_real_one():
    game = started()
    view, seat = turn_of(game)
    lean = first(view, "lean").action
    boards = [polarity.rehearse(view, seat, lean, Random(n)).board for n in (1, 1, 2)]
    assert boards[0] == boards[1] != boards[2]
    assert game.view(seat) == view
    assert game.act(seat, lean).board not in boards  # Not even with the game's own seed, 1.


def test_the_others_bets_change_nothing_and_stay_hidden_at_the_end():
    seat = started(discs=9).waiting_for[0]
    others = [bet if s == seat else ("black", 4) for s, bet in enumerate(BETS)]
    ends = []
    for bets in (BETS, others):
        view = started(bets=bets, discs=9).view(seat)
        ends.append(polarity.rehearse(view, seat, first(view, "lean").action, Random(1)))
    end = ends[0]
    assert end == ends[1]
    assert (end.phase, end.ending, end.turn) == ("over", "empty_hand", None)
    assert (end.result, end.arithmetic, end.other_bets) == (None, None, None)
    assert [bool(player.bet) for player in end.players] == [s == seat for s in range(3)]


def test_guessed_bets_give_a_result_and_show_only_then():
    guess = {"colour": "black", "number": 4}
    for discs, over in ((9, True), (12, False)):
        view, seat = turn_of(started(discs=discs))
        guesses = {other: guess for other in range(3) if other != seat}
        after = polarity.rehearse(view, seat, first(view, "lean").action, Random(1), guesses)
        assert after.players[seat - 1].bet == (Bet(**guess) if over else None)
        assert (after.result and after.result.winners) == (
            (view.players[seat].name,) if over else None
        )


def test_a_view_works_in_its_json_form():
    view, seat = turn_of(started())
    sent = {**json.loads(view.model_dump_json()), "code": "ABCDEF", "seconds_left": None}
    assert polarity.candidates(sent, seat) == polarity.candidates(view, seat)
    action = first(view, "lean").action
    after = polarity.rehearse(sent, seat, action.model_dump(mode="json"), Random(1))
    assert after == polarity.rehearse(view, seat, action, Random(1))


def test_there_are_no_candidates_out_of_turn():
    view, seat = turn_of(started())
    assert polarity.candidates(view, (seat + 1) % 3) == []
    assert polarity.candidates(polarity.Game().view(0), 0) == []


def companion_view():
    game = begin(Setup(players=3, seed=1, mode="companion"))
    return view_of(act(game, None, Join(name=NAMES[0])))


@pytest.mark.parametrize(
    ("wrong", "named"),
    [
        (lambda view: {"view": started()}, "a view is needed, not an object of type Game"),
        (lambda view: {"view": {"seats": 3}}, "this is not a view"),
        (lambda view: {"view": polarity.Game().view(0)}, "the phase is betting"),
        (lambda view: {"view": companion_view()}, "companion"),
        (lambda view: {"seat": 3}, "seats go from 0 to 2"),
        (lambda view: {"seat": (view.turn.seat + 1) % 3}, "it is the turn of seat"),
        (lambda view: {"action": first(view, "pass")}, "the candidate's action"),
        (lambda view: {"action": polarity.Resign()}, "only a play, a lift or a pass"),
        (lambda view: {"action": polarity.Lift(disc=1)}, "must now lean"),
        (lambda view: {"random": 7}, "random.Random, not an object of type int"),
        (lambda view: {"bets": "white"}, "a list or a dict"),
        (lambda view: {"bets": {}}, "no guess for seat"),
        (lambda view: {"bets": {5: None}}, "seats go from 0 to 2"),
        (lambda view: {"bets": [{"colour": "white", "number": 7}] * 3}, "4, 5 or 6"),
        (lambda view: {"bets": ["white"] * 3}, "a colour and a number"),
    ],
)
def test_bad_input_is_refused_with_its_cause(wrong, named):
    view, seat = turn_of(started())
    good = {"view": view, "seat": seat, "action": polarity.Pass(), "random": Random(1)}
    with pytest.raises(polarity.RuleError, match=named):
        polarity.rehearse(**(good | wrong(view)))


def run_example(number):
    manual = (ROOT / "docs/programmers/bots.md").read_text("utf-8")
    names = {}
    exec(re.findall(r"```python\n(.*?)```", manual, re.DOTALL)[number], names)
    return names


def test_the_manuals_bot_plays_a_game_and_wins_it():
    assert run_example(0)["game"].result["winners"] == ("Player 1",)


@pytest.mark.full
def test_the_manuals_bot_beats_two_steady_bots():
    look_ahead, wins = run_example(0)["LookAhead"](), []
    for seed in range(30):
        game, own = polarity.Game(seed=seed, rules={"discs": 33}), seed % 3
        while game.waiting_for:
            seat = game.waiting_for[0]
            game.act(seat, game.ask(seat, look_ahead if seat == own else "steady"))
        wins.append((f"Player {own + 1}" in game.result["winners"]) / len(game.result["winners"]))
    print(rate(wins))
    assert rate(wins).low > 1 / 3


def test_the_manuals_master_gives_a_chance_for_each_move():
    moves = run_example(1)["moves"]
    assert len(moves) > 3
    assert all(0.05 < move.chance < 0.95 for move in moves)
