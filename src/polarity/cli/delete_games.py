"""`polarity delete-games`."""

from datetime import UTC, datetime, timedelta
from typing import Annotated

import typer

from polarity.cli.output import print_line

MOST_DAYS = 36_500


def delete_games(
    older_than: Annotated[
        int,
        typer.Option(
            metavar="DAYS", min=0, max=MOST_DAYS, help="Days since anything happened in a game."
        ),
    ],
    db: Annotated[
        str | None,
        typer.Option(metavar="URL", envvar="POLARITY_DB", help="As for `polarity serve`."),
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only count them.")] = False,
) -> None:
    """Delete a server's old games, finished or not. Stop the server first."""
    from polarity.server.store.database import default_url, open_database
    from polarity.server.store.store import delete_old_rooms

    since = datetime.now(UTC) - timedelta(days=older_than)
    with open_database(db or default_url()) as database:
        old, kept = delete_old_rooms(database, since, dry_run=dry_run)
    if dry_run:
        print_line(f"Games that would be deleted: {old}. Kept: {kept}.")
    else:
        print_line(f"Games deleted: {old}. Kept: {kept}.")
