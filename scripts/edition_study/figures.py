"""The figures of the saved games, each with its 95% interval."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean

from edition_study.games import Ending, Played, Run, key_of, saved
from edition_study.plan import BY_NAME, HONEST_RUNS, TABLES
from polarity.analysis.workshop.appraisal import Estimate, appraise
from polarity.analysis.workshop.rescoring import rescore
from polarity.analysis.workshop.sample import Count
from polarity.lab import intervals
from polarity.lab.intervals import Figure
from polarity.rules.bets import BET_NUMBERS, Bet
from polarity.rules.editions import Edition, rules_chosen
from polarity.rules.house_rules import HouseRules
from polarity.rules.pieces import ByColour
from polarity.rules.ranking import Finisher, rank
from polarity.rules.scoring import Scoring, scoring_of

FEWEST_GAMES = 3


def count_of(ending: Ending) -> Count:
    seats = ending["seats"]
    hands = tuple(None if seat["out"] else seat["hand"] for seat in seats)
    return Count(
        ByColour(ending["white"], ending["black"]), tuple(s["colour"] for s in seats), hands
    )


def wins_of(ending: Ending, scoring: Scoring) -> dict[int, float]:
    """By seat, in the order of play, with the bets that were really made."""
    seats = ending["seats"]
    finishers = [
        Finisher(
            str(at),
            s["hand"],
            Bet(s["colour"], s["number"]),
            None,
            0 if s["out"] else None,
            position=at,
        )
        for at, s in enumerate(seats)
    ]
    winners = rank(finishers, ByColour(ending["white"], ending["black"]), scoring).winners
    return {seat["seat"]: (str(at) in winners) / len(winners) for at, seat in enumerate(seats)}


def steady_games(edition: str, players: int, folder: Path) -> list[Played]:
    """On the `thin` set, from seeds that tuned nothing."""
    names = HONEST_RUNS[edition]
    return [game for name in names for game in saved(BY_NAME[f"{name}-{players}"], folder)]


def lines(runs: Sequence[Run], folder: Path) -> Iterator[str]:
    for players in TABLES:
        original, clean = (steady_games(name, players, folder) for name in ("original", "clean"))
        classic = saved(BY_NAME[f"classic-{players}"], folder)
        yield from _edition(f"{players} players, original", original, "original", "honest")
        yield from _edition(f"{players} players, clean", clean, "clean", "honest")
        yield from _edition(f"{players} players, clean, round finished", clean, "clean", "finish")
        yield from _edition(f"{players} players, balanced", clean, "balanced", "honest")
        title = f"{players} players, classic"
        yield from _edition(f"{title}, clean", classic, "clean", "honest")
        yield from _edition(f"{title}, clean, round finished", classic, "clean", "finish")
        yield from _edition(f"{title}, balanced", classic, "balanced", "honest")
        experts = saved(BY_NAME[f"experts-{players}"], folder)
        yield from _edition(f"{title}, balanced, experts", experts, "balanced", "honest")
    for run in runs:
        games = [game for game in saved(run, folder) if not run.eliminates or "skip" in game]
        scoring = scoring_of(run.players, HouseRules.from_options(run.rules))
        if len(games) < FEWEST_GAMES:
            continue
        yield f"\n{run.name}: {len(games)} games of {', '.join(run.bots)} on {run.set}"
        if run.eliminates:
            yield from _eliminations(games, scoring)
        else:
            yield from _tricks(run, games, scoring)
            yield from _bots(run, [game["honest"] for game in games], scoring)


def _edition(title: str, games: Sequence[Played], edition: Edition, key: str) -> Iterator[str]:
    if len(games) < FEWEST_GAMES:
        return
    endings = [game[key] for game in games]
    counts, players = [count_of(ending) for ending in endings], len(endings[0]["seats"])
    scoring = scoring_of(players, rules_chosen({"preset": edition}, players))
    found = appraise(counts, scoring)
    mix = [bet.share.value for bet in found.bets]
    shares = zip(*(rescore(count, scoring, mix).by_position for count in counts), strict=True)
    at_equilibrium = map(intervals.mean, shares)
    yield f"\n{title}: {len(games)} games"
    yield f"  wins by position: {', '.join(map(_percent, found.positions))}"
    yield f"  the same at the equilibrium: {', '.join(map(_percent, at_equilibrium))}"
    yield f"  equilibrium, 4 to 6: {', '.join(_percent(bet.share) for bet in found.bets)}"
    yield f"  wins against it: {', '.join(_percent(bet.wins) for bet in found.bets)}"
    yield from _bets_as_made(endings, scoring)
    yield f"  margin {_plain(found.margin)}, close {_percent(found.close)}"
    yield f"  turns {_plain(intervals.mean([ending['turns'] for ending in endings]))}"
    yield f"  gap {_plain(intervals.mean([abs(e['white'] - e['black']) for e in endings]))}"
    yield f"  wins for backing the colour that most did: {_percent(_majority(endings, scoring))}"


def _majority(endings: Sequence[Ending], scoring: Scoring) -> Figure | None:
    """In the games where both colours were backed."""
    shares = []
    for ending in endings:
        colours, wins = [s["colour"] for s in ending["seats"]], wins_of(ending, scoring).values()
        most = [
            w for c, w in zip(colours, wins, strict=True) if 2 * colours.count(c) > len(colours)
        ]
        shares += [sum(most)] if len(most) < len(colours) else []
    return intervals.rate(shares)


def _tricks(run: Run, games: Sequence[Played], scoring: Scoring) -> Iterator[str]:
    """A game counts once, however many of its seats a trick was tried in."""
    for name in dict.fromkeys(name for name, _ in run.tricks):
        tried = [(key_of(trick), trick[1]) for trick in run.tricks if trick[0] == name]

        def won(ending: Ending, seats: tuple[int, ...]) -> float:
            return sum(wins_of(ending, scoring)[seat] for seat in seats)

        gains = [fmean(won(g[k], s) - won(g["honest"], s) for k, s in tried) for g in games]
        changed = sum(game[key] != game["honest"] for game in games for key, _ in tried)
        yield (
            f"  {name} gains {_percent(intervals.mean(gains))}; "
            f"it changed {changed} of {len(games) * len(tried)} games"
        )


def _bots(run: Run, endings: Sequence[Ending], scoring: Scoring) -> Iterator[str]:
    wins = [wins_of(ending, scoring) for ending in endings]
    if run.league:
        joint = [sum(won[seat] for seat in range(run.league)) for won in wins]
        yield f"  the league wins {_percent(intervals.rate(joint))} with no trick"
    for bot in dict.fromkeys(run.bots):
        own = [[s for s in e["seats"] if run.bots[s["seat"]] == bot] for e in endings]
        turns = [
            ending["turns"] * len(seats) / run.players
            for ending, seats in zip(endings, own, strict=True)
        ]
        leans = intervals.share_of_sums([sum(s["leans"] for s in seats) for seats in own], turns)
        won = [fmean(w[s["seat"]] for s in seats) for w, seats in zip(wins, own, strict=True)]
        yield f"  {bot} wins {_percent(intervals.mean(won))}; turns that lean: {_percent(leans)}"


def _bets_as_made(endings: Sequence[Ending], scoring: Scoring) -> Iterator[str]:
    wins = [wins_of(ending, scoring) for ending in endings]
    for number in BET_NUMBERS:
        made = [[s["seat"] for s in e["seats"] if s["number"] == number] for e in endings]
        won = [sum(w[seat] for seat in seats) for w, seats in zip(wins, made, strict=True)]
        share = intervals.share_of_sums(won, [len(seats) for seats in made])
        yield f"  {sum(map(len, made))} bets of {number} win {_percent(share)}"


def _eliminations(games: Sequence[Played], scoring: Scoring) -> Iterator[str]:
    """In games where the lock would leave some survivors in their own colour, and some not."""
    edges: dict[str, list[float]] = {"alternate": [], "skip": []}
    for rule, found in edges.items():
        for ending in (game[rule] for game in games):
            wins = rescore(count_of(ending), scoring).by_position
            left = [(won, s) for won, s in zip(wins, ending["seats"], strict=True) if s["locked"]]
            own, other = (
                [won for won, s in left if (s["locked"] == s["colour"]) == is_own]
                for is_own in (True, False)
            )
            found += [fmean(own) - fmean(other)] if own and other else []
        turns = intervals.mean([game[rule]["turns"] for game in games])
        yield (
            f"  {rule}: {_plain(turns)} turns; in {len(found)} games, a survivor whom the lock "
            f"leaves in the colour backed wins {_percent(intervals.mean(found))} more"
        )
    changes = [a - b for a, b in zip(edges["alternate"], edges["skip"], strict=True)]
    yield f"  of which the lock makes {_percent(intervals.mean(changes))}"


def _percent(figure: Figure | Estimate | None) -> str:
    return _plain(figure, 100)


def _plain(figure: Figure | Estimate | None, scale: int = 1) -> str:
    if figure is None:
        return "unknown"
    return f"{scale * figure.value:.1f} ({scale * figure.low:.1f} to {scale * figure.high:.1f})"
