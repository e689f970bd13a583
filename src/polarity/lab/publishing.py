"""Writing a study's three files."""

import io
import json
import re
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from importlib.resources import files
from pathlib import Path
from typing import Any

import jinja2
import polars as pl
from markupsafe import Markup, escape

from polarity.formats.errors import FormatError
from polarity.formats.saving import replace_file
from polarity.lab.answers import answers
from polarity.lab.charts import charts
from polarity.lab.findings import find
from polarity.lab.folder import read_plan
from polarity.lab.plan import TOURNAMENT, VERSION
from polarity.lab.rows import PERSON
from polarity.lab.runs import Conditions, Run, read_runs
from polarity.lab.study import Study
from polarity.lab.wording import Wording
from polarity.physics.disc_set import DiscSet
from polarity.rules.house_rules import HouseRules

REPORT, SUMMARY, TABLE = "report.html", "summary.json", "games.parquet"


@dataclass(frozen=True)
class Publication:
    summary: dict[str, Any]
    lines: list[str]
    """The plain answers, for a terminal."""
    files: dict[str, bytes]


def prepare(
    sources: Sequence[Path], out: Path, language: str, warn: Callable[[str], None]
) -> Publication:
    if out.exists() and not out.is_dir():
        raise FormatError(f"{str(out)!r} is a file, not a folder")
    folders = list(dict.fromkeys(source.resolve() for source in sources))
    plan = read_plan(out)
    if plan and (plan.format == TOURNAMENT or folders != [out.resolve()]):
        raise FormatError(f"{str(out)!r} holds a {plan.kind}'s own results: use another folder")
    runs = [run for folder in folders for run in read_runs(folder, warn)]
    main, *others = (find(run) for run in runs)
    study, say = Study(main, tuple(others)), Wording(language)
    summary = {
        "format": "polarity-playtest-summary",
        "version": VERSION,
        **({"seed": plan.seed} if plan else {}),
        **asdict(main),
        "others": [asdict(other) for other in others],
    }
    contents = {**data_files(summary, runs), REPORT: render(study, say).encode()}
    lines = [caveat(study, say)]
    for question, sentences in answers(study, say).items():
        lines += ["", say(f"{question}.question"), *"\n".join(sentences).split("\n")]
    return Publication(summary, lines, contents)


def data_files(summary: dict[str, Any], runs: Sequence[Run]) -> dict[str, bytes]:
    table = io.BytesIO()
    pl.concat(run.seats.with_columns(run=n) for n, run in enumerate(runs)).write_parquet(table)
    return {
        TABLE: table.getvalue(),
        SUMMARY: json.dumps(summary, indent=1, allow_nan=False).encode(),
    }


def write(contents: dict[str, bytes], out: Path) -> None:
    try:
        out.mkdir(parents=True, exist_ok=True)
        for name, data in contents.items():
            replace_file(out / name, data)
    except OSError as error:
        raise FormatError(f"cannot write in {str(out)!r}: {error.strerror or error}") from None


def render(study: Study, say: Wording) -> str:
    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["quiet_intervals"] = _quiet_intervals
    template = environment.from_string((files("polarity.lab") / REPORT).read_text("utf-8"))
    plain = Conditions(0, (), HouseRules(), DiscSet(), 1.0)
    return template.render(
        say=say,
        main=study.main,
        conditions=say.conditions(study.main.conditions, plain),
        caveat=caveat(study, say),
        answers=answers(study, say),
        charts=charts(study, say),
    )


def _quiet_intervals(sentence: str) -> Markup:
    text = str(escape(sentence))  # As Markup, it would escape the tags that are put into it.
    return Markup(re.sub(r"\([^()]*n = [^()]*\)", r"<small>\g<0></small>", text))


def caveat(study: Study, say: Wording) -> str:
    """Who played these games, and on what."""
    games = sum(run.games for run in study.runs)
    by_people = sum(run.games for run in study.runs if PERSON in run.conditions.bots)
    kind = "bots" if not by_people else "people" if by_people == games else "both"
    return say(f"page.{kind}", games=say.count(games), people=say.count(by_people))
