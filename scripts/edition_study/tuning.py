"""The search for the prices and starting points of `balanced`, on the tuning games alone."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from edition_study.figures import count_of
from edition_study.games import saved
from edition_study.plan import BY_NAME, TABLES
from polarity.analysis.workshop.appraisal import LEAST_SHARE, mean_of
from polarity.analysis.workshop.equilibrium import equilibrium
from polarity.analysis.workshop.rescoring import rescore
from polarity.analysis.workshop.sample import Count
from polarity.rules.house_rules import HouseRules
from polarity.rules.scoring import scoring_of

PRICES = [(five, six) for five in range(2, 11) for six in range(2 * five, 2 * five + 9)]
ROUGH_PRICES = {"price_5": 7, "price_6": 17}  # under which the starting points are chosen
MOST_POINTS = 8  # to start with, among all the players
FAIR_ENOUGH = 0.015  # from an equal share. The fewest points that come so near are chosen.
RESAMPLES = 20
SHOWN = 5

Rules = dict[str, int]


def lines(folder: Path) -> Iterator[str]:
    for players in TABLES:
        games = saved(BY_NAME[f"tune-{players}"], folder)
        counts, finished = ([count_of(game[key]) for game in games] for key in ("honest", "finish"))
        if not games:
            continue
        yield f"{players} players, {len(games)} games"
        tried = list(_ever_more_starts(counts))
        finishing = ("last_round=finish", _by_position(finished, ROUGH_PRICES))
        for name, shares in [finishing, *tried]:
            yield f"  {name}: wins by position {_shares(shares)}"
        starts, _ = min(tried, key=lambda each: max(FAIR_ENOUGH, _unfairness(each[1])))
        # The prices come last, because starting points decide ties and so move the equilibrium.
        priced = (_priced(counts, starts | {"price_5": a, "price_6": b}) for a, b in PRICES)
        for merit, rules, mix in sorted(priced, key=lambda each: -each[0])[:SHOWN]:
            yield f"  {rules}: equilibrium {_shares(mix)}, merit {merit:.2f}"


def _priced(counts: Sequence[Count], rules: Rules) -> tuple[float, Rules, list[float]]:
    """The best prices keep every number in play however the games are drawn again."""
    players, random = len(counts[0].hands), Random(0)
    scoring = scoring_of(players, HouseRules.from_options(rules))
    tables = [rescore(count, scoring).by_case for count in counts]
    mix = equilibrium(mean_of(tables), players)
    if min(mix) < LEAST_SHARE / 10:
        return min(mix), rules, mix
    resamples = (random.choices(tables, k=len(tables)) for _ in range(RESAMPLES))
    least = [min(equilibrium(mean_of(resample), players)) for resample in resamples]
    return sum(share >= LEAST_SHARE for share in least) / RESAMPLES + min(mix), rules, mix


def _ever_more_starts(counts: Sequence[Count]) -> Iterator[tuple[Rules, list[float]]]:
    """From none, a point at a time to the position that wins least, which need not be the last."""
    starts: Rules = {}
    for _ in range(MOST_POINTS + 1):
        shares = _by_position(counts, ROUGH_PRICES | starts)
        yield starts, shares
        name = f"start_{shares.index(min(shares)) + 1}"
        starts = starts | {name: starts.get(name, 0) + 1}


def _by_position(counts: Sequence[Count], rules: Rules) -> list[float]:
    scoring = scoring_of(len(counts[0].hands), HouseRules.from_options(rules))
    return mean_of([rescore(count, scoring).by_position for count in counts])


def _unfairness(shares: Sequence[float]) -> float:
    return max(abs(share - 1 / len(shares)) for share in shares)


def _shares(shares: Sequence[float]) -> str:
    return " ".join(f"{share:.1%}" for share in shares)
