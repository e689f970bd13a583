"""`polarity serve`."""

from typing import Annotated

import typer

from polarity.cli.options import SetFile, disc_set_in
from polarity.game.model.chance import HIGHEST_SEED

DEFAULT_PORT = 8452


def serve(
    host: Annotated[
        str | None, typer.Option(metavar="H", help="The address to listen on. [default: localhost]")
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(
            metavar="P", min=0, max=65535, help=f"[default: {DEFAULT_PORT}, or a free one]"
        ),
    ] = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let in devices on this network.")] = False,
    db: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="POLARITY_DB",
            help="sqlite:///PATH or postgresql://… [default: SQLite in your data folder]",
        ),
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address of a proxy or tunnel in front of it."),
    ] = None,
    set_file: SetFile = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open a browser.")] = False,
    seed: Annotated[
        int | None,
        typer.Option(
            metavar="S",
            min=0,
            max=HIGHEST_SEED,
            help="Make the games repeatable. Whoever knows it can foresee the draws.",
        ),
    ] = None,
) -> None:
    """Serve the game, and open it in a browser."""
    from polarity.cli.hosting import host_games

    ports = (DEFAULT_PORT, 0) if port is None else (port,)
    host = host or ("0.0.0.0" if lan else "127.0.0.1")
    disc_set = None if set_file is None else disc_set_in(set_file)
    host_games(host, ports, not no_open, seed, db, public_url, disc_set)
