"""The plain answer to each of the report's questions, from the figures and no further."""

from collections import Counter

from polarity.lab.findings import Findings
from polarity.lab.intervals import CONFIDENCE, Figure
from polarity.lab.sample_size import (
    FEWEST_EXPECTED_WINS,
    FEWEST_FOR_A_SHARE,
    MARGIN,
    games_to_compare,
    games_to_settle,
    is_close,
)
from polarity.lab.study import MEANS, Study
from polarity.lab.wording import Wording
from polarity.rules.seats import count_sides, is_variant

_SHAPE = ("turns", "leans", "empty_hand", "elimination", "tower_discs", "largest_tower")


def answers(study: Study, say: Wording) -> dict[str, list[str]]:
    """A few sentences for each of the report's questions."""
    return {
        "fair": _fair(study.main, say),
        "bet": _bet(study.main, say),
        "skill": _skill(study.main, say) + [_match(study, r, say) for r in study.level_matches],
        "broken": [_match(study, run, say) for run in study.exploits] or [say("broken.untried")],
        "shape": _shape(study.main, say),
        "rules": [_changes(study, run, say) for run in study.other_rules] or [say("rules.untried")],
        "robust": [_changes(study, run, say) for run in study.other_conditions]
        or [say("robust.untried")],
    }


def _fair(run: Findings, say: Wording) -> list[str]:
    known = {place: wins for place, wins in run.wins_by_position.items() if wins}
    sides = count_sides(run.players)
    needed = say.count(games_to_settle(1 / sides, sides))
    too_few = say("fair.too_few", needed=needed, margin=say.points(MARGIN))
    if run.positions_p_value is None:
        return [too_few]
    if run.positions_p_value < 1 - CONFIDENCE:
        verdict = say("fair.uneven")
    elif all(is_close(wins, 1 / sides) for wins in known.values()):
        verdict = say("fair.even", margin=say.points(MARGIN))
    else:
        verdict = too_few
    best, worst = (pick(known, key=lambda place: known[place].value) for pick in (max, min))
    extremes = say(
        "fair.range",
        best=best,
        most=say.figure(known[best]),
        worst=worst,
        least=say.figure(known[worst]),
        chance=say.number(1 / sides),
    )
    by_colour = say.if_known("fair.colour", **run.first_player_wins_by_colour)
    return [_joined(verdict, extremes, by_colour if is_variant(run.players) else "")]


def _bet(run: Findings, say: Wording) -> list[str]:
    if not is_variant(run.players):
        return [say("bet.none")]
    rates = say.if_known("bet.rates", **{f"n{n}": wins for n, wins in run.wins_by_number.items()})
    if run.betting is None or run.games < FEWEST_FOR_A_SHARE:
        return [_joined(say("sample.too_few", needed=FEWEST_FOR_A_SHARE), rates)]
    modest, replies = run.betting.equilibrium_under_six, run.betting.best_replies
    verdict = "sixes" if modest.high < 0.05 else "mixed" if modest.low > 0.01 else "unsure"
    better = sum(reply.over_best_six.low > 0 for reply in replies)
    return [
        _joined(say(f"bet.{verdict}"), _to_halve(modest, say) * (verdict == "unsure"), rates),
        say("bet.equilibrium", share=say.figure(modest), better=better, fields=len(replies)),
    ]


def _skill(run: Findings, say: Wording) -> list[str]:
    spread = run.headlines["spread_from_bets"]
    if not is_variant(run.players):
        verdict = say("bet.none")
    elif run.games < FEWEST_FOR_A_SHARE:
        verdict = say("sample.too_few", needed=FEWEST_FOR_A_SHARE)
    elif spread is None:
        verdict = say("skill.both")
    elif spread.low <= 0.5 <= spread.high:
        verdict = _joined(say("skill.both"), _to_halve(spread, say))
    else:
        verdict = say("skill.bets" if spread.low > 0.5 else "skill.hands")
    backing = {name: run.wins_by_backing[name] for name in ("larger", "smaller")}
    return [
        _joined(
            verdict,
            say.if_known("skill.spread", share=spread),
            say.if_known("skill.backing", **backing),
            say.if_known("skill.going_out", wins=run.headlines["going_out_wins"]),
        )
    ]


def _match(study: Study, run: Findings, say: Wording) -> str:
    """How the bot that is most outnumbered fares."""
    seats = Counter(run.conditions.bots)
    bot, chance = min(seats, key=seats.__getitem__), 1 / count_sides(run.players)
    wins = run.wins_by_bot[bot]
    assert wins is not None
    if wins.n * chance < FEWEST_EXPECTED_WINS:
        verdict = "too_few"
    elif wins.low <= chance <= wins.high:
        verdict = "level" if is_close(wins, chance) else "too_few"
    else:
        verdict = "above" if wins.low > chance else "below"
    return say(
        f"match.{verdict}",
        table=say.table(run.conditions.bots) if run is study.main else _label(study, run, say),
        bot=say.bot(bot),
        wins=say.figure(wins),
        margin=say.points(MARGIN),
        needed=say.count(games_to_settle(chance)),
    )


def _shape(run: Findings, say: Wording) -> list[str]:
    figures = {**run.headlines, "empty_hand": run.endings["empty_hand"]}
    known = {name: say.figure(f, name not in MEANS) for name in _SHAPE if (f := figures[name])}
    if len(known) == len(_SHAPE):
        return [say("shape.answer", **known)]
    names = {name: say(f"headlines.{name}") for name in _SHAPE}
    lines = [say("shape.one", name=names[name], figure=figure) for name, figure in known.items()]
    unknown = ", ".join(names[name].lower() for name in _SHAPE if name not in known)
    return ["\n".join([*lines, say("shape.unknown", names=unknown)])]


def _changes(study: Study, run: Findings, say: Wording) -> str:
    changes = [
        say(
            "change.one",
            name=say(f"headlines.{name}"),
            new=say.figure(new, name not in MEANS),
            old=say.figure(old, name not in MEANS),
        )
        for name in study.clear_changes(run)
        if (new := run.headlines[name]) and (old := study.main.headlines[name])
    ]
    label = _label(study, run, say)
    if changes:
        return say("change.some", label=label, changes="\n".join(changes))
    needed = games_to_compare(len(run.headlines))
    return say(
        "change.none" if min(run.games, study.main.games) >= needed else "change.too_few",
        label=label,
        games=say.count(run.games),
        margin=say.points(MARGIN),
        needed=say.count(needed),
    )


def _to_halve(figure: Figure, say: Wording) -> str:
    return say("sample.to_halve", needed=say.count(4 * figure.n))


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _label(study: Study, run: Findings, say: Wording) -> str:
    return say.conditions(run.conditions, study.main.conditions)
