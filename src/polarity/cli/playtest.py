"""`polarity playtest` and `polarity report`."""

from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from polarity.cli import many_games, options
from polarity.cli.many_games import Run, played
from polarity.cli.output import print_json, print_line, warn
from polarity.lab.plan import PLAYTEST
from polarity.lab.watchdog import MOVE_SECONDS
from polarity.texts import DEFAULT_LANGUAGE, LANGUAGES

if TYPE_CHECKING:
    Language = str
else:
    Language = StrEnum("Language", {code: code for code in LANGUAGES})  # Typer's choices
Lang = Annotated[Language, typer.Option(help="The report's language.", case_sensitive=False)]


def playtest(
    players: options.Players,
    games: many_games.Games,
    out: many_games.Folder,
    seed: options.Seed = None,
    bots: options.Bots = "steady",
    rule: options.Rules = None,
    set_file: options.SetFile = None,
    tremor: options.Tremor = 1.0,
    move_seconds: options.MoveSeconds = MOVE_SECONDS,
    jobs: many_games.Jobs = None,
    ray: many_games.Ray = None,
    lang: Lang = DEFAULT_LANGUAGE,
    as_json: options.AsJson = False,
) -> None:
    """Play many games between bots, and write the report."""
    rules = options.rules_to_play(rule or [], players)
    run = Run(out, games, players, rules, seed, set_file, tremor, move_seconds, jobs, ray)
    with played(run, PLAYTEST, options.bots_for_seats(bots, players)):
        _write_and_print([out], out, lang, as_json)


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
    many_games.require_extra("lab")
    _write_and_print(sources, out, lang, as_json)


def _write_and_print(sources: Sequence[Path], out: Path, lang: Language, as_json: bool) -> None:
    from polarity.lab.publishing import REPORT, prepare, write

    publication = prepare(sources, out, str(lang), warn)
    try:
        write(publication.files, out)
    finally:  # The answers are worth having, even when the disk is full.
        if as_json:
            print_json(publication.summary)
        else:
            for line in publication.lines:
                print_line(line)
    if not as_json:
        print_line("")
        print_line(str(out / REPORT))
