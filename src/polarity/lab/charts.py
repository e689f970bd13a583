"""The report's charts. Each is rows of figures on one scale, drawn by the page's template."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from polarity.lab.findings import Findings
from polarity.lab.intervals import Figure
from polarity.lab.study import MEANS, Study
from polarity.lab.wording import Wording
from polarity.rules.seats import count_sides


@dataclass(frozen=True)
class Chart:
    title: str
    rows: Sequence[tuple[str, Figure]]
    is_rate: bool = True
    mark: float | None = None
    """Where to draw a line: chance, or the main run."""
    is_detail: bool = False
    """Folded away until it is asked for."""
    least_top: float = 0
    """Gives one scale to charts that are read together."""

    @property
    def top(self) -> float:
        highest = max(self.least_top, self.mark or 0, *(figure.high for _, figure in self.rows))
        step = 0.1 if self.is_rate else 5
        return step * max(1, math.ceil(highest / step - 1e-9))

    def percent(self, value: float) -> float:
        return round(100 * max(0, value) / self.top, 2)


def charts(study: Study, say: Wording) -> dict[str, list[Chart]]:
    """For each question, the charts that have something to show."""
    run, chance = study.main, 1 / count_sides(study.main.players)

    def chart(
        name: str,
        figures: Mapping[str, Figure | None],
        label: Callable[[str], str] = str,
        mark: float | None = chance,
    ) -> Chart:
        rows = [(label(key), figure) for key, figure in figures.items() if figure]
        return Chart(say(f"charts.{name}"), rows, mark=mark)

    def backing(name: str, *cases: str) -> Chart:
        figures = {case: run.wins_by_backing[case] for case in cases}
        return chart(name, figures, lambda case: say(f"backing.{case}"))

    solved = []
    if run.betting:
        replies = [
            (f"{' + '.join(map(say.bet, reply.others))} → {say.bet(reply.best)}", reply.wins)
            for reply in run.betting.best_replies
        ]
        solved = [
            chart("against_random", run.betting.against_random_bets, say.bet),
            chart("equilibrium", run.betting.equilibrium, say.bet, None),
            Chart(say("charts.replies"), replies, mark=chance, is_detail=True),
        ]
    found = {
        "fair": [
            chart("position", run.wins_by_position, lambda n: say("charts.place", n=n)),
            chart("first_colour", run.first_player_wins_by_colour, lambda c: say(f"colours.{c}")),
            backing("backing_first", "first_colour", "second_colour"),
        ],
        "bet": [chart("bets", run.wins_by_bet, say.bet), *solved],
        "skill": [
            backing("backing_larger", "larger", "smaller"),
            *(_match(study, match, say) for match in study.level_matches),
        ],
        "broken": [_match(study, match, say) for match in study.exploits],
        "shape": [
            chart("turns", run.turns, mark=None),
            chart("largest_tower", run.largest_tower, mark=None),
            chart("endings", run.endings, lambda end: say(f"endings.{end}"), None),
        ],
        "rules": _side_by_side(study, study.other_rules, say),
        "robust": _side_by_side(study, study.other_conditions, say),
    }
    return {question: [c for c in drawn if c.rows] for question, drawn in found.items()}


def _match(study: Study, run: Findings, say: Wording) -> Chart:
    own = run is study.main
    table = say.table(run.conditions.bots)
    label = table if own else say.conditions(run.conditions, study.main.conditions)
    rows = [(say.bot(bot), wins) for bot, wins in run.wins_by_bot.items() if wins]
    chance = 1 / count_sides(run.players)
    return Chart(say("charts.match", table=label), rows, mark=chance, least_top=1)


def _side_by_side(study: Study, runs: Sequence[Findings], say: Wording) -> list[Chart]:
    if not runs:
        return []
    labelled = [(say("conditions.main"), study.main)]
    labelled += [(say.conditions(run.conditions, study.main.conditions), run) for run in runs]
    return [
        Chart(
            say(f"headlines.{name}"),
            [(label, figure) for label, run in labelled if (figure := run.headlines[name])],
            is_rate=name not in MEANS,
            mark=usual.value if usual else None,
        )
        for name, usual in study.main.headlines.items()
    ]
