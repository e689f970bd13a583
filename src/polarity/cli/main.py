"""The `polarity` command. Subcommands import heavy libraries only when they run."""

import os
import sys
from collections.abc import Sequence
from typing import Annotated, Any

import typer

from polarity.cli.calibrate import calibrate
from polarity.cli.deal import deal
from polarity.cli.delete_games import delete_games
from polarity.cli.join import join
from polarity.cli.output import drop_unwritable_output, print_error, print_line
from polarity.cli.playtest import playtest, report
from polarity.cli.replay import replay
from polarity.cli.score import score
from polarity.cli.serve import serve
from polarity.cli.settle import settle
from polarity.cli.simulate import simulate
from polarity.cli.tournament import tournament
from polarity.formats.errors import FormatError
from polarity.physics.errors import PhysicsError
from polarity.rooms.errors import StorageError
from polarity.rules.errors import RuleError

BAD_INPUT = 2

# Some versions of Typer raise Click's errors and others a private copy's; neither is exported.
_UsageError: Any = next(
    base for base in typer.BadParameter.__mro__ if base.__name__ == "ClickException"
)

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    *(serve, deal, score, simulate, replay, settle, calibrate),
    *(playtest, tournament, report, join, delete_games),
):
    app.command()(command)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print_line(f"polarity {version('polarity-game')}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def polarity(
    context: typer.Context,
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Show the version and exit."
        ),
    ] = False,
) -> None:
    """Polarity for 2 to 6 players, with the variant for 3 or 5, on simulated magnets.

    With no command, it serves the game on this computer and opens it in a browser.
    """
    if context.invoked_subcommand is None:
        serve(db=os.environ.get("POLARITY_DB"))


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a command and exit with its status. Bad input gets one plain message."""
    try:
        status = app(arguments, prog_name="polarity", standalone_mode=False)
    except (RuleError, FormatError, PhysicsError, StorageError) as error:
        print_error(str(error))
        status = BAD_INPUT
    except _UsageError as error:
        print_error(" ".join(error.format_message().split()))
        status = BAD_INPUT
    except OSError as error:  # as when Typer prints the help onto a full disk
        drop_unwritable_output()
        print_error(str(error))
        status = BAD_INPUT
    except typer.Abort:
        status = 1
    sys.exit(status or 0)
