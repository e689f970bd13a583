"""How long a second visit to the site takes, beside Pyodide started in the usual way.

The usual way is Pyodide's own files, with its standard library as source, and everything else
compiled ahead in one zip. The baseline only imports the referee and the physics.
"""

import json
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from support.browser import open_page
from support.browser_screen import read_locale
from support.project import ROOT
from support.site_runtime import Worker, files_in

PYODIDE = ROOT / "web/node_modules/pyodide"
IMPORTS = "import polarity.game.acting, polarity.game.view, polarity.game.referee.attempt"
USUAL_WORKER = f"""
import {{ loadPyodide }} from "./pyodide.mjs";
const python = await loadPyodide({{ env: {{ PYTHONOPTIMIZE: "2" }} }});
const zip = await (await fetch("site.zip")).arrayBuffer();
python.unpackArchive(zip, "zip", {{ extractDir: "/site" }});
python.runPython({json.dumps(f"import sys; sys.path.insert(0, '/site'); {IMPORTS}")});
postMessage("started");
"""
WAIT_FOR_OFFLINE_COPY = """async () => {
    if (document.querySelector("link[rel=manifest]")) await navigator.serviceWorker.ready;
}"""

Visit = Callable[[Any], object]


def write_usual_site(site: Path, folder: Path) -> None:
    shutil.copytree(PYODIDE, folder)
    (folder / "worker.js").write_text(USUAL_WORKER)
    with ZipFile(PYODIDE / "python_stdlib.zip") as standard:
        is_standard = {f"{name}c" for name in standard.namelist()}.__contains__
    with ZipFile(folder / "site.zip", "w", ZIP_DEFLATED) as ours:
        for path in set(site.glob("engine/*.bin")) - set(site.glob("engine/interpreter-*")):
            for name, data in files_in(path).items():
                if not is_standard(name):
                    ours.writestr(name, data)


def visits(bare_url: str, site_url: str) -> dict[str, tuple[str, Visit]]:
    """For each kind of visit, its address and what it does with a page that has been sent there."""
    texts = read_locale("en")

    def play_now(page: Any) -> None:
        page.get_by_role("button", name=texts["home.quick"], exact=True).click()
        page.locator(".room").wait_for()

    return {
        "usual Pyodide": (bare_url, lambda page: Worker(page, "usual/worker.js")),
        "ours, same imports": (bare_url, lambda page: Worker(page).start("physics").run(IMPORTS)),
        "ours, the page to Play now's table": (site_url, play_now),
    }


def first_visit(browser: Any, url: str, visit: Visit) -> Any:
    """The browser's profile afterwards, with no page open."""
    page = open_page(browser, url, [], locale="en")
    visit(page)
    page.evaluate(WAIT_FOR_OFFLINE_COPY)
    page.close()
    return page.context
