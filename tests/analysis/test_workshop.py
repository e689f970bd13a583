import subprocess
import sys
from itertools import product
from math import prod
from random import Random

import pytest

from polarity.analysis.workshop.appraisal import appraise, mean_of
from polarity.analysis.workshop.equilibrium import equilibrium, wins_against
from polarity.analysis.workshop.rescoring import rescore
from polarity.analysis.workshop.sample import Count, shipped
from polarity.rules.bets import BET_NUMBERS, Bet
from polarity.rules.final_count import check_final_count
from polarity.rules.house_rules import HouseRules
from polarity.rules.pieces import COLOURS, ByColour
from polarity.rules.ranking import Finisher, rank
from polarity.rules.scoring import scoring_of


def made_up(players, random):
    """Small hands and gaps, so that ties are common. No position has an edge."""
    hands = [random.randrange(3) for _ in range(players)]
    if random.random() < 0.2:
        hands[random.randrange(players)] = None
    towers = ByColour(random.randrange(2, 14), random.randrange(2, 14))
    return Count(towers, tuple(random.choices(COLOURS, k=players)), tuple(hands))


def finishers(count, numbers):
    return [
        Finisher(str(at), hand or 0, Bet(colour, n), out=0 if hand is None else None, position=at)
        for at, (colour, hand, n) in enumerate(
            zip(count.colours, count.hands, numbers, strict=True)
        )
    ]


@pytest.mark.parametrize(("players", "games"), [(3, 30), (5, 4)])
def test_rescoring_agrees_with_the_rules_own_ranking(players, games):
    random, mix = Random(players), (0.2, 0.5, 0.3)
    for _ in range(games):
        rules = HouseRules(hand_cost=random.randrange(3), bet_6=7, price_6=4, start_2=2)
        count, scoring = made_up(players, random), scoring_of(players, rules)
        by_position, by_number, margin = [0] * players, [0] * 3, 0
        for picks in product(range(3), repeat=players):
            odds = prod(mix[pick] for pick in picks)
            result = rank(finishers(count, [BET_NUMBERS[p] for p in picks]), count.towers, scoring)
            for at in map(int, result.winners):
                by_position[at] += odds / len(result.winners)
                by_number[picks[at]] += odds / len(result.winners) / mix[picks[at]] / players
            *_, second, best = sorted(p.score for p in result.players if p.score is not None)
            margin += odds * (best - second)
        found = rescore(count, scoring, mix)
        assert found.by_position == pytest.approx(by_position)
        assert wins_against(mix, found.by_case, players) == pytest.approx(by_number)
        assert found.margin == pytest.approx(margin)


@pytest.mark.parametrize("players", [3, 5])
@pytest.mark.parametrize(
    "prices", [(0, 0), (1, 3), (2, 6), (4, 9), (7, 17), (8, 19), (9, 20), (10, 22), (30, 60)]
)
def test_no_number_wins_more_than_its_share_against_the_equilibrium(players, prices):
    scoring = scoring_of(players, HouseRules(price_5=prices[0], price_6=prices[1]))
    table = mean_of([rescore(count, scoring).by_case for count in shipped("clean", players)[:60]])
    assert max(wins_against(equilibrium(table, players), table, players)) < 1 / players + 0.003


def test_the_intervals_hold_the_truth_and_narrow_with_more_games():
    random = Random(1)
    few, many = (appraise([made_up(3, random) for _ in range(n)], scoring_of(3)) for n in (30, 480))
    assert all(share.low < 1 / 3 < share.high for share in many.positions)
    widths = [each.positions[0].high - each.positions[0].low for each in (few, many)]
    assert widths[0] / widths[1] == pytest.approx(4, rel=0.3)


def test_a_game_with_one_survivor_has_no_margin():
    alone = Count.from_text("4 2 w3 b- b-")
    assert rescore(alone, scoring_of(3))[::2] == (pytest.approx([1, 0, 0]), None)


@pytest.mark.parametrize("players", [3, 5])
@pytest.mark.parametrize("edition", ["original", "clean"])
def test_the_shipped_games_can_have_happened(edition, players):
    assert len(shipped(edition, players)) >= 100
    for count in shipped(edition, players):
        assert Count.from_text(count.as_text()) == count
        check_final_count(finishers(count, [4] * players), count.towers)


def test_it_needs_only_the_standard_library():
    program = (
        "import sys; import polarity.analysis.workshop.appraisal;"
        "sys.exit(bool({'numpy', 'scipy', 'polars', 'numba'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
