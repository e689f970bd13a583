import re
from dataclasses import replace
from pathlib import Path

import polars as pl
import pytest
from support.made_up_games import coin_toss, first_goes_out, made_up

from polarity.lab.answers import answers
from polarity.lab.findings import find
from polarity.lab.publishing import render
from polarity.lab.study import Study
from polarity.lab.wording import Wording
from polarity.physics.named_sets import THIN

MARKUP = "<script>:{0}"


@pytest.fixture(scope="module")
def study():
    others = (
        made_up(60, first_goes_out, bots=("expert", "steady", "steady")),
        made_up(60, first_goes_out, bots=("steady", MARKUP, "steady")),
        made_up(60, coin_toss(), turns=50, played="return"),
        made_up(60, coin_toss(), seed=1, capture="choice"),
        made_up(1, coin_toss(), bots=("person",) * 3),
    )
    return Study(find(made_up(90, coin_toss())), tuple(map(find, others)))


def test_the_answers_follow_the_figures(study):
    said = answers(study, Wording("en"))
    assert said["fair"][0].startswith("There are too few games to say: it takes up to 1,900")
    assert "the number is 6" in said["bet"][0]
    assert "expert wins 100.0% (94.0% to 100.0%; n = 60), clearly more" in said["skill"][1]
    assert "clearly less" in said["broken"][0]
    assert "With played=return:\n– " in said["rules"][0]
    assert "Turns: 50.0" in said["rules"][0]
    assert said["rules"][1].startswith("With capture=choice: no clear change (n = 60), but")
    assert said["rules"][1].endswith("about 1,700 in each run.")
    assert "person" in said["robust"][0]

    unfair = answers(Study(study.others[0]), Wording("en"))
    assert unfair["fair"][0].startswith("Not quite")
    assert "the hand counts for more" in unfair["skill"][0]
    assert unfair["rules"][0].startswith("Not tried")


@pytest.mark.parametrize(
    ("language", "caveat"),
    [("en", "bot games on simulated magnets"), ("fr", "entre robots, sur des aimants simulés")],
)
def test_the_page_is_one_file_with_answers_first_and_names_as_text(study, language, caveat):
    page = render(study, Wording(language))
    assert page.index(caveat) < page.index("<h3>7.") < page.index("<svg")
    assert not re.search(r"<script|src=|href=|url\(", page)
    assert "&lt;script&gt;:{0}" in page
    answered, _, charted = page.partition("<section")
    assert charted.count("<svg") == len(re.findall(r"<small>[^<]*n = \d", charted)) > 100
    assert len(re.findall(r"<small>\([^<]*n = \d+\)</small>", answered)) > 20
    assert "&lt;small" not in page


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_published_report_shows_no_raw_tag(language):
    page = Path(__file__).parents[2] / f"docs/reports/playtest-{language}.html"
    assert "&lt;" not in page.read_text("utf-8")


def answered(*runs, language="en"):
    main, *others = map(find, runs)
    return answers(Study(main, tuple(others)), Wording(language))


def winners_in_turn(*wins):
    """The colours are level, and each position goes out so many times."""
    winners = iter([position for position, count in enumerate(wins) for _ in range(count)])

    def ending(_):
        winner = next(winners)
        return 8, 8, [int(position != winner) for position in range(len(wins))]

    return ending


@pytest.mark.parametrize(
    ("wins", "answer"),
    [
        ((19, 11, 10, 10, 10), "There are too few games to say: it takes up to 2,000"),
        ((1, 1, 1), "There are too few games to say: it takes up to 1,900"),
        ((130, 130, 130), "Yes: every position wins within 5 points"),
    ],
)
def test_fair_is_said_only_when_an_edge_is_ruled_out(wins, answer):
    run = made_up(sum(wins), winners_in_turn(*wins), bots=("steady",) * len(wins))
    assert answered(run)["fair"][0].startswith(answer)


@pytest.mark.parametrize(
    ("wins", "answer"),
    [((1, 0, 0), "too few"), ((12, 9, 9), "up to 1,500"), ((130,) * 3, "within 5 points")],
)
def test_a_trick_is_cleared_only_by_enough_games(wins, answer):
    run = made_up(sum(wins), winners_in_turn(*wins), bots=("dropper", "steady", "steady"))
    assert answer in answered(run)["broken"][0]


def test_a_dozen_games_judge_neither_the_bet_nor_skill():
    said = answered(made_up(12, coin_toss()))
    for question in ("bet", "skill"):
        assert said[question][0].startswith("There are too few games to say: it takes at least 60.")


def test_what_a_real_table_did_not_count_is_listed_and_not_put_in_a_sentence():
    run = made_up(3, first_goes_out, bots=("person",) * 3)
    seats = run.seats.with_columns(pl.lit(None, int).alias(name) for name in ("turns", "leans"))
    *known, unknown = answered(replace(run, seats=seats), language="fr")["shape"][0].split("\n")
    assert known[2].startswith("– Disques en piles\u00a0: 16,0")
    assert unknown.endswith("tours, tours avec une pose réussie.")


def test_house_rules_and_named_sets_are_named():
    usual = made_up(20, first_goes_out)
    thin = replace(usual, conditions=replace(usual.conditions, set=THIN))
    said = answered(usual, made_up(20, first_goes_out, bases=3, hand_cost=0), thin)
    assert said["rules"][0].startswith("With bases=3, hand_cost=0:")
    assert said["robust"][0].startswith("With the thin set:")
