"""What a real table's view says of its reports."""

from polarity.game.acting import act, begin
from polarity.game.model.actions import AgreeFinish, Join
from polarity.game.model.companion_actions import Faulted, Leaned, NextTurn, PlaceRed, Track, Undo
from polarity.game.model.log import Setup
from polarity.game.view import view_of


def after(*reports):
    game = begin(Setup(players=4, mode="companion", seed=1))
    for action in (*(Join(name=name) for name in "ABCD"), *reports):
        game = act(game, None, action)
    return game


def test_the_latest_report_is_named_and_undo_goes_back_through_them():
    game = after(PlaceRed(), NextTurn(), Faulted(faults=("red",)))
    view = view_of(game)
    assert (view.companion.report.seat, view.companion.report.faults) == (1, ("red",))
    assert [p.exit and (p.exit.seat, p.exit.cause) for p in view.players] == [None, (1, "red")] * 2
    report = view_of(act(game, None, Undo())).companion.report
    assert (report.type, report.seat) == ("next", 0)


def test_undo_takes_back_a_skipped_turn_but_not_turns_that_were_never_told():
    all_told = Track(level="faults")
    assert after(all_told, PlaceRed(), NextTurn(), Undo()).counts_are_whole
    untold = (all_told, PlaceRed(), Leaned(), Track(level="none"), all_told)
    assert not after(*untold).counts_are_whole
    assert not after(*untold, Undo()).counts_are_whole


def test_an_agreement_to_finish_lapses_when_play_goes_on():
    game = act(after(PlaceRed(), NextTurn()), 2, AgreeFinish())
    assert view_of(game).companion.finish_agreed == (2,)
    for report in (NextTurn(), Undo()):
        assert view_of(act(game, None, report)).companion.finish_agreed == ()
