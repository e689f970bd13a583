"""A main run, and the others sorted by the question that each bears on."""

from dataclasses import dataclass

from polarity.bots.catalogue import BOT_NAMES
from polarity.lab.findings import Findings
from polarity.lab.intervals import clearly_differ
from polarity.lab.rows import PERSON
from polarity.rules.house_rules import DECLARED

MEANS = ("turns", "tower_discs", "gap", "largest_tower")
"""The headlines that are not rates."""
BY_TABLE_SIZE = ("first_player_wins", "going_out_wins", "six_wins")
"""Win rates, which differ between tables of different sizes by arithmetic alone."""
FEWEST_TO_COMPARE = 10

_RULES = {"players", *DECLARED}


@dataclass(frozen=True)
class Study:
    main: Findings
    others: tuple[Findings, ...] = ()

    @property
    def runs(self) -> tuple[Findings, ...]:
        return (self.main, *self.others)

    @property
    def level_matches(self) -> list[Findings]:
        return [run for run in self.runs if _is_mixed(run) and not _has_outsider(run)]

    @property
    def exploits(self) -> list[Findings]:
        return [run for run in self.runs if _is_mixed(run) and _has_outsider(run)]

    @property
    def other_rules(self) -> list[Findings]:
        return [run for run in self.others if not _is_mixed(run) and self._by_rules_alone(run)]

    @property
    def other_conditions(self) -> list[Findings]:
        """Other hands or magnets. People's games are always here, beside the bots'."""
        plain = [r for r in self.others if not _is_mixed(r) or PERSON in r.conditions.bots]
        return [run for run in plain if not self._by_rules_alone(run)]

    def clear_changes(self, run: Findings) -> list[str]:
        """The headlines in which a run differs from the main one by more than chance."""
        resized = run.players != self.main.players
        return [
            name
            for name, new in run.headlines.items()
            if new
            and (old := self.main.headlines[name])
            and min(new.n, old.n) >= FEWEST_TO_COMPARE
            and not (resized and name in BY_TABLE_SIZE)
            and clearly_differ(new, old, len(run.headlines))
        ]

    def _by_rules_alone(self, run: Findings) -> bool:
        changes = run.conditions.changes_from(self.main.conditions)
        return bool(changes) and changes.keys() <= _RULES


def _is_mixed(run: Findings) -> bool:
    return len(set(run.conditions.bots)) > 1


def _has_outsider(run: Findings) -> bool:
    return not {*BOT_NAMES, PERSON}.issuperset(run.conditions.bots)
