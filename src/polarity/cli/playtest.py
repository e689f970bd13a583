"""`polarity playtest` and `polarity report`."""

import math
from collections.abc import Sequence
from enum import StrEnum
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from polarity.cli import options
from polarity.cli.output import print_json, print_line, warn
from polarity.cli.waiting import games_progress, note, prepare_physics
from polarity.extras import install_hint
from polarity.game.model.values import MOST_TREMOR
from polarity.lab.plan import MOST_GAMES
from polarity.rules.errors import RuleError
from polarity.rules.opening import new_game
from polarity.texts import DEFAULT_LANGUAGE, LANGUAGES

INTERRUPTED = 130
MOST_JOBS = 1024
EXTRAS = {"lab": ("polars", "jinja2"), "ray": ("ray",)}


if TYPE_CHECKING:
    Language = str
else:
    Language = StrEnum("Language", {code: code for code in LANGUAGES})  # Typer's choices
Lang = Annotated[Language, typer.Option(help="The report's language.", case_sensitive=False)]


def playtest(
    players: options.Players,
    games: Annotated[int, typer.Option(metavar="G", min=1, max=MOST_GAMES, help="How many.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Run again, it resumes there.")],
    seed: options.Seed = None,
    bots: options.Bots = "steady",
    rule: options.Rules = None,
    set_file: options.SetFile = None,
    tremor: Annotated[
        float, typer.Option(metavar="T", min=0, max=MOST_TREMOR, help="For every seat.")
    ] = 1.0,
    jobs: Annotated[
        int | None,
        typer.Option(
            metavar="J", min=1, max=MOST_JOBS, help="Games at once; all cores if left out."
        ),
    ] = None,
    ray: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="A Ray cluster; `local` starts one.")
    ] = None,
    lang: Lang = DEFAULT_LANGUAGE,
    as_json: options.AsJson = False,
) -> None:
    """Play many games between bots, and write the report."""
    _require_extra("lab")
    if ray:
        _require_extra("ray")
    from polarity.lab.bot_code import digests_of
    from polarity.lab.drift import warn_of_drift
    from polarity.lab.folder import claimed, read_plan
    from polarity.lab.plan import Plan
    from polarity.lab.playtest import play_missing

    if math.isnan(tremor):
        raise typer.BadParameter("nan is not a number.", param_hint="'--tremor'")
    rules = options.house_rules(rule or [])
    new_game(players, rules)
    names, disc_set = options.bot_names(bots, players), options.disc_set_in(set_file)
    if seed is None and (earlier := read_plan(out)):
        seed = earlier.seed
        note(f"Seed: {seed}, as before")
    plan = Plan(
        players=players,
        seed=options.seed_or_drawn(seed),
        bots=tuple(names),
        rules=rules,
        set=disc_set,
        tremor=tremor,
        bot_code=digests_of(names),
    )
    try:
        with claimed(out, plan):
            prepare_physics(disc_set)
            warn_of_drift(out, plan, warn)
            with games_progress(games) as progress:
                play_missing(out, plan, games, progress, jobs, ray)
            _write_and_print([out], out, lang, as_json)
    except KeyboardInterrupt:
        note("Stopped. The finished games are saved: the same command goes on from there.")
        raise typer.Exit(INTERRUPTED) from None


def report(
    sources: Annotated[
        list[Path],
        typer.Argument(
            metavar="FOLDER…",
            help="Playtests, or folders of records. The others are compared with the first.",
        ),
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write the report.")],
    lang: Lang = DEFAULT_LANGUAGE,
    as_json: options.AsJson = False,
) -> None:
    """Write one report on games already played, by bots or by people."""
    _require_extra("lab")
    _write_and_print(sources, out, lang, as_json)


def _write_and_print(sources: Sequence[Path], out: Path, lang: Language, as_json: bool) -> None:
    from polarity.lab.publishing import REPORT, prepare, write

    publication = prepare(sources, out, str(lang), warn)
    try:
        write(publication, out)
    finally:  # The answers are worth having, even when the disk is full.
        if as_json:
            print_json(publication.summary)
        else:
            for line in publication.lines:
                print_line(line)
    if not as_json:
        print_line("")
        print_line(str(out / REPORT))


def _require_extra(extra: str) -> None:
    if not all(find_spec(module) for module in EXTRAS[extra]):
        raise RuleError("missing_extra", f"this needs the {extra} extra: {install_hint(extra)}")
