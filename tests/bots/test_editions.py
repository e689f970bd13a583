"""The bots under the editions' rules, and the shortcuts that the study of them takes."""

from dataclasses import replace
from random import Random

import pytest
from edition_study import figures, games
from edition_study.games import Run, ending_of, play_one, saved, seated, to_the_end
from support.games import seated as at_the_table
from support.games import started

from polarity.bots.judgement.forecast import fitted_weights
from polarity.bots.judgement.judge import Judge
from polarity.bots.loading import load_bot
from polarity.bots.prospects import chance_to_win
from polarity.game.acting import act, begin
from polarity.game.model.actions import Configure, Join, PlaceBet
from polarity.game.model.log import Setup
from polarity.game.view import view_of, waited_for

SHORT = {"discs": 15}


@pytest.mark.parametrize("name", ["expert", "master"])
def test_a_bot_does_not_pay_any_price_for_a_six(name):
    def numbers(**rules):
        view = view_of(at_the_table(**rules), [0])
        return [load_bot(name).act(view, 0, Random(seed)).number for seed in range(10)]

    assert numbers().count(6) > 7
    assert numbers(price_5=30, price_6=60).count(4) > 7


def test_the_bots_count_starting_points():
    def chances(**rules):
        game = started(**rules)
        last = (game.state.drawn + 2) % 3
        judge = Judge(view_of(game, [last]), last, fitted_weights())
        masters = judge.chance(judge.shares(game.state, game.board))
        return chance_to_win(game.state, last, (0, 0, 0)), masters

    for behind, level, ahead in zip(chances(start_1=9), chances(), chances(start_3=9), strict=True):
        assert behind < level < ahead


def test_the_master_judges_a_last_round():
    game = started(last_round="finish")
    first = game.state.seat
    hands = tuple(0 if seat == first else 3 for seat in range(3))
    state = replace(game.state, hands=hands, seat=(first + 2) % 3)
    shares = Judge(view_of(game, [first]), first, fitted_weights()).shares(state, game.board)
    assert shares.min() > 0
    assert shares.sum(axis=1) == pytest.approx(1)


def test_a_shared_start_gives_the_games_that_would_have_been_played_whole(tmp_path):
    tricks = tuple((name, (0,)) for name in ("dropper", "toppler"))
    run = Run("short", 1, ("steady",) * 3, SHORT, "classic", tricks, finishes_round=True)
    play_one(run, 0, tmp_path)
    [game] = saved(run, tmp_path)

    def whole(run, first="steady"):
        return ending_of(to_the_end(seated(run, 0), list(map(load_bot, (first, *run.bots[1:])))))

    assert game["honest"] == whole(run)
    assert game["finish"] == whole(replace(run, rules=SHORT | {"last_round": "finish"}))
    for name, _ in tricks:
        assert game[f"{name} in 0"] == whole(run, name)
    assert game["dropper in 0"] != game["honest"]


def test_a_study_resumes_after_a_torn_line_and_refuses_other_rules(tmp_path):
    run = Run("short", 2, ("steady",) * 3, {"discs": 9}, "classic")
    play_one(run, 0, tmp_path)
    with (tmp_path / "short.jsonl").open("a") as file:
        file.write('{"conditions": [["ste')
    play_one(run, len(saved(run, tmp_path)), tmp_path)
    assert len(saved(run, tmp_path)) == 2
    with pytest.raises(SystemExit, match="other bots or rules"):
        saved(replace(run, rules=SHORT), tmp_path)


def test_a_forced_elimination_is_played_on_under_each_rule(tmp_path, monkeypatch):
    monkeypatch.setattr(games, "ELIMINATION_ROUNDS", (1,))
    run = Run("out", 3, ("steady",) * 3, {"discs": 18}, "classic", eliminates=True)
    for number in range(run.games):
        play_one(run, number, tmp_path)
    for game in saved(run, tmp_path):
        for rule in ("alternate", "skip"):
            locks = [seat["locked"] for seat in game[rule]["seats"]]
            assert set(locks) == {"white", "black", None}
            assert [seat["out"] for seat in game[rule]["seats"]] == [not lock for lock in locks]
    assert any("of which the lock makes" in line for line in figures.lines([run], tmp_path))


@pytest.mark.parametrize(("rules", "waiting"), [({"price_6": 9}, (1, 2)), ({"tries": 3}, (2,))])
def test_a_bot_bets_again_if_the_host_changes_what_bets_are_worth(rules, waiting):
    game = begin(Setup(players=3, seed=1))
    for name, bot in (("Ada", None), ("Bot", "expert"), ("Cleo", None)):
        game = act(game, None, Join(name=name, bot=bot))
    for seat in (0, 1):
        game = act(game, seat, PlaceBet(colour="white", number=6))
    assert waited_for(act(game, None, Configure(rules=rules))) == waiting
