import pickle
from dataclasses import replace
from random import Random

import check_coach
import pytest
from support.games import bot_game, started

from polarity.analysis.replay import Timeline
from polarity.bots.turn import Turn
from polarity.coach.examination import examine
from polarity.coach.survey import Survey, Suspect
from polarity.game.acting import act
from polarity.game.model.actions import Lift, Play
from polarity.game.view import view_of
from polarity.physics.gesture import Aim, Gesture, Stroke

ON_THE_RED = Play.of(Gesture((Stroke(10, Aim(0, 0, 20, 0, 0)),), release=True))


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_the_chances_add_up_and_end_on_the_winners(players):
    game = bot_game(players) if players == 3 else bot_game(players, discs=20)
    timeline = Timeline(game.setup)
    timeline.add(game.log)
    survey = Survey(game, timeline.versions)
    survey.add(game.log)
    review, sides = survey.review(), game.state.sides
    assert len(review.chances) == len(timeline.versions)
    assert [sum(each[:sides]) for each in review.chances] == pytest.approx(
        [1] * len(review.chances), abs=0.003
    )
    assert [c > 0 for c in review.chances[-1]] == [p.rank == 1 for p in game.result.players]
    for seat in range(players):
        assert sum(suspect.seat == seat for suspect in survey.suspects.values()) <= 3
    for step, suspect in survey.suspects.items():
        assert game.log[timeline.versions[step] - 1].action == suspect.move


@pytest.fixture(scope="module")
def disaster():
    """A drop on the red disc, which puts its player out; and a lean that was there to be made."""
    game = started(tremor=0, discs=15)
    seat = game.state.seat
    turn, after = Turn(view_of(game, [seat]), seat, Random(0)), act(game, seat, ON_THE_RED)
    assert after.state.is_out(seat)
    return Suspect(1, seat, ON_THE_RED, game, after, 1.0), turn.action(next(turn.leans()))


def test_a_move_that_always_goes_wrong_is_a_bad_choice(disaster):
    suspect, lean = pickle.loads(pickle.dumps(disaster))  # As the site's second worker gets them.
    turn = examine(suspect, lean).turn
    assert (turn.cause, turn.actual, turn.usual, turn.as_bad) == ("choice", 0, 0, turn.rehearsals)
    assert (turn.better.action, turn.better.reason.kind) == (lean, "safe")
    assert turn.cost == turn.better.chance


def test_the_same_ending_after_a_move_that_always_works_is_a_slip(disaster):
    suspect, lean = disaster
    turn = examine(replace(suspect, move=lean), lean).turn
    assert (turn.cause, turn.as_bad, turn.better) == ("slip", 0, None)
    assert turn.cost == turn.usual > 0


def test_a_good_move_that_worked_is_not_blamed_nor_one_that_cannot_be_run(disaster):
    suspect, lean = disaster
    worked = replace(suspect, move=lean, after=act(suspect.before, suspect.seat, lean))
    assert examine(worked, lean).turn is None
    assert examine(replace(suspect, move=Lift(disc=50)), lean).turn is None


def test_the_checks_interval_counts_games_and_can_show_a_loss():
    def trial(better, blamed):
        return {"promised": 0.1, "better": [better], "blamed": [blamed]}

    games = [[trial(0, 1), trial(0, 1)], [trial(1, 1)], [trial(1, 0)], []]
    gain = check_coach.gain_of(games)
    assert (gain.value, gain.n) == (-0.25, 4)
    assert gain.low < gain.value < 0 < gain.high
    assert "too few" in check_coach.summary_of(games[:1])


@pytest.mark.full
def test_the_check_goes_on_where_it_was_stopped(tmp_path, capsys, monkeypatch):
    options = "--games 2 --playouts 1 --bots novice,novice,novice --set classic --discs 21"
    check_coach.main([str(tmp_path), *options.split()])
    first = capsys.readouterr().out
    assert list(tmp_path.rglob("*.step-*"))
    monkeypatch.delattr(check_coach, "trial_of")
    check_coach.main([str(tmp_path), *options.split()])
    assert capsys.readouterr().out == first
