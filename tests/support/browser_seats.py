"""Shortcuts round a table that was set up over HTTP."""

import json
from pathlib import Path

from support.forked_server import ForkedServer


def impatient_server():
    """It takes a player for absent after one second."""
    return ForkedServer("--seed", 1986, ABSENT_SECONDS=1)


def at_the_table(open_screen, server, table, **options):
    return open_screen(
        at=f"{server.url}/#/room/{table.code}/seats/{'.'.join(table.tokens)}", **options
    )


def problem_report(screen):
    with screen.page.expect_download() as download:
        screen.press("aids.report.label", "link")
    return json.loads(Path(download.value.path()).read_bytes())


def in_seat(open_screen, server, table, seat, **options):
    """A device of that player's own, once it shows the table."""
    link = f"{server.url}/#/room/{table.code}/seats/{table.tokens[seat]}"
    screen = open_screen(at=link, **{"small": True, **options})
    screen.page.locator("main[data-version]").wait_for()
    return screen


def notice(screen, key, **values):
    return screen.page.locator(".notice", has_text=screen.text(f"notices.{key}", **values))
