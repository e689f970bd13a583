"""The plain answer to each of the report's questions, from the figures and no further."""

from collections import Counter

from polarity.lab.findings import Findings
from polarity.lab.intervals import CONFIDENCE
from polarity.lab.study import MEANS, Study
from polarity.lab.wording import Wording
from polarity.rules.seats import count_sides, is_variant

QUESTIONS = ("fair", "bet", "skill", "broken", "shape", "rules", "robust")


def answers(study: Study, say: Wording) -> dict[str, list[str]]:
    """A few sentences for each of `QUESTIONS`."""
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
    if run.positions_p_value is None:
        return [say("fair.too_few")]
    best, worst = (pick(known, key=lambda place: known[place].value) for pick in (max, min))
    verdict = "fair.uneven" if run.positions_p_value < 1 - CONFIDENCE else "fair.even"
    sentences = [
        say(verdict),
        say(
            "fair.range",
            best=best,
            most=say.figure(known[best]),
            worst=worst,
            least=say.figure(known[worst]),
            chance=say.number(1 / len(known)),
        ),
    ]
    if is_variant(run.players):
        by_colour = {c: say.figure(wins) for c, wins in run.first_player_wins_by_colour.items()}
        sentences.append(say("fair.colour", **by_colour))
    return [" ".join(sentences)]


def _bet(run: Findings, say: Wording) -> list[str]:
    if not is_variant(run.players):
        return [say("bet.none")]
    rates = {f"n{number}": say.figure(wins) for number, wins in run.wins_by_number.items()}
    if run.betting is None:
        return [f"{say('bet.too_few')} {say('bet.rates', **rates)}"]
    modest, replies = run.betting.equilibrium_under_six, run.betting.best_replies
    verdict = "sixes" if modest.high < 0.05 else "mixed" if modest.low > 0.01 else "unsure"
    better = sum(reply.over_best_six.low > 0 for reply in replies)
    return [
        f"{say(f'bet.{verdict}')} {say('bet.rates', **rates)}",
        say("bet.equilibrium", share=say.figure(modest), better=better, fields=len(replies)),
    ]


def _skill(run: Findings, say: Wording) -> list[str]:
    out = say("skill.going_out", wins=say.figure(run.headlines["going_out_wins"]))
    if (spread := run.headlines["spread_from_bets"]) is None:
        return [out]
    verdict = "bets" if spread.low > 0.5 else "hands" if spread.high < 0.5 else "both"
    backing = {name: say.figure(run.wins_by_backing[name]) for name in ("larger", "smaller")}
    detail = say("skill.spread", share=say.figure(spread), **backing)
    return [f"{say(f'skill.{verdict}')} {detail} {out}"]


def _match(study: Study, run: Findings, say: Wording) -> str:
    """How the bot that is most outnumbered fares."""
    seats = Counter(run.conditions.bots)
    bot, chance = min(seats, key=seats.__getitem__), 1 / count_sides(run.players)
    wins = run.wins_by_bot[bot]
    assert wins is not None
    verdict = "above" if wins.low > chance else "below" if wins.high < chance else "level"
    own = run is study.main
    table = say.table(run.conditions.bots) if own else _label(study, run, say)
    return say(f"match.{verdict}", table=table, bot=say.bot(bot), wins=say.figure(wins))


def _shape(run: Findings, say: Wording) -> list[str]:
    figures = {name: say.figure(f, name not in MEANS) for name, f in run.headlines.items()}
    return [say("shape.answer", empty_hand=say.figure(run.endings["empty_hand"]), **figures)]


def _changes(study: Study, run: Findings, say: Wording) -> str:
    changes = [
        say(
            "change.one",
            name=say(f"headlines.{name}"),
            new=say.figure(run.headlines[name], name not in MEANS),
            old=say.figure(study.main.headlines[name], name not in MEANS),
        )
        for name in study.clear_changes(run)
    ]
    label = _label(study, run, say)
    if not changes:
        return say("change.none", label=label, games=say.count(run.games))
    return say("change.some", label=label, changes="\n".join(changes))


def _label(study: Study, run: Findings, say: Wording) -> str:
    return say.conditions(run.conditions, study.main.conditions)
