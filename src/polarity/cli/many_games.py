"""What `playtest` and `tournament` share: their options, and filling a folder with games."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from polarity.cli import options
from polarity.cli.output import warn
from polarity.cli.waiting import INTERRUPTED, games_progress, note, prepare_physics
from polarity.extras import install_hint
from polarity.lab.plan import MOST_GAMES, Format, Plan
from polarity.rules.errors import RuleError
from polarity.rules.house_rules import HouseRules

MOST_JOBS = 1024
EXTRAS = {"lab": ("polars", "jinja2"), "ray": ("ray",)}

Games = Annotated[int, typer.Option(metavar="G", min=1, max=MOST_GAMES, help="How many.")]
Folder = Annotated[Path, typer.Option(metavar="DIR", help="Run again, it resumes there.")]
Jobs = Annotated[
    int | None,
    typer.Option(metavar="J", min=1, max=MOST_JOBS, help="Games at once; all cores if left out."),
]
Ray = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="A Ray cluster; `local` starts one.")
]


def require_extra(extra: str) -> None:
    if not all(find_spec(module) for module in EXTRAS[extra]):
        raise RuleError("missing_extra", f"this needs the {extra} extra: {install_hint(extra)}")


@dataclass(frozen=True)
class Run:
    """The options that both commands take."""

    out: Path
    games: int
    players: int
    rules: HouseRules
    seed: int | None
    set_file: str | None
    tremor: float
    move_seconds: float
    jobs: int | None
    ray: str | None


@contextmanager
def played(run: Run, kind: Format, bots: Sequence[str]) -> Iterator[Plan]:
    """Play the games that the folder lacks, and keep other runs out until the block ends."""
    require_extra("lab")
    if run.ray:
        require_extra("ray")
    from polarity.lab.drift import warn_of_drift
    from polarity.lab.folder import claimed, read_plan
    from polarity.lab.playing import play_missing
    from polarity.lab.worker import Worker

    out, seed = run.out, run.seed
    try:
        with Worker(run.move_seconds, reads_stdin=run.jobs == 1) as worker:
            bot_code, disc_set = options.check_bots(bots, worker), options.disc_set_in(run.set_file)
            if seed is None and (earlier := read_plan(out)):
                seed = earlier.seed
                note(f"Seed: {seed}, as before")
            plan = Plan(
                format=kind,
                players=run.players,
                seed=options.seed_or_drawn(seed),
                bots=tuple(bots),
                rules=run.rules,
                set=disc_set,
                tremor=run.tremor,
                bot_code=bot_code,
            )
            with claimed(out, plan):
                prepare_physics(disc_set)
                warn_of_drift(out, plan, worker, warn)
                with games_progress(run.games) as progress:
                    play_missing(out, plan, run.games, progress, worker, run.jobs, run.ray)
                worker.close()
                yield plan
    except KeyboardInterrupt:
        note("Stopped. The finished games are saved: the same command goes on from there.")
        raise typer.Exit(INTERRUPTED) from None
