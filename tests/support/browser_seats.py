"""Shortcuts round a table that was set up over HTTP."""

import json
from pathlib import Path


def at_the_table(open_screen, server, table, **options):
    return open_screen(
        at=f"{server.url}/#/room/{table.code}/seats/{'.'.join(table.tokens)}", **options
    )


def problem_report(screen):
    with screen.page.expect_download() as download:
        screen.press("aids.report.label", "link")
    return json.loads(Path(download.value.path()).read_bytes())
