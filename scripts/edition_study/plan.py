"""Every run behind the editions.

`tune` chose the numbers of `balanced`, and `early-tricks` showed that a pass must have a cost.
The others test the result. A run's name fixes its seeds.
"""

from collections.abc import Iterator

from edition_study.games import Run, Trick
from polarity.rules.editions import changes_of

TABLES = (3, 5)
TUNING_GAMES = {3: 735, 5: 1119}  # those that the shipped numbers were chosen on
HONEST_RUNS = {"original": ("original",), "clean": ("clean", "late-tricks", "drop-and-pass")}
"""Those whose honest games test an edition. `balanced` scores those of `clean` again."""


def _in_each_seat(players: int, *bots: str) -> tuple[Trick, ...]:
    return tuple((bot, (seat,)) for bot in bots for seat in range(players))


def _runs_for(players: int) -> Iterator[Run]:
    steady, clean = ("steady",) * players, changes_of("clean", players)
    # A trick that seldom comes up costs little, so it is tried in every seat of each game.
    late = _in_each_seat(players, "toppler", "snatcher", "spoiler")
    early = (("dropper", (0,)), ("staller", (0,)))

    free_passes = {name: value for name, value in clean.items() if name != "passing"}
    yield Run(f"early-tricks-{players}", 120, steady, free_passes, "thin", early)
    yield Run(f"tune-{players}", TUNING_GAMES[players], steady, clean, finishes_round=True)

    yield Run(f"original-{players}", 300, steady, {})
    yield Run(f"clean-{players}", 976, steady, clean, finishes_round=True)
    yield Run(f"late-tricks-{players}", 600, steady, clean, "thin", late, finishes_round=True)
    yield Run(f"drop-and-pass-{players}", 600, steady, clean, "thin", early, finishes_round=True)
    yield Run(
        f"classic-{players}", 300, steady, clean, "classic", late + early, finishes_round=True
    )
    yield Run(f"league-{players}", 600, steady, clean, "thin", (("toppler", (0, 1)),), league=2)
    yield Run(f"out-original-{players}", 300, steady, {}, "classic", eliminates=True)
    yield Run(f"out-clean-{players}", 300, steady, clean, "classic", eliminates=True)

    # Bots that play for the win under the prices, and that look for fouls by themselves.
    balanced = changes_of("balanced", players)
    experts = ("expert",) * players
    yield Run(f"experts-{players}", 100, experts, balanced, "classic", draws_numbers=True)
    yield Run(f"masters-{players}", 30, ("master",) * players, clean)


RUNS = [run for players in TABLES for run in _runs_for(players)]
BY_NAME = {run.name: run for run in RUNS}
