"""Copies the reports of `playtest_study.sh` into the docs, and photographs their main charts."""

import argparse
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

from polarity.texts import LANGUAGES

DOCS = Path(__file__).parents[1] / "docs"

# For each picture, its charts: the run that they are from, which ones, and what to add to a title.
PICTURES = {
    "fair": [
        ("three", "#fair figure:first-of-type", ": 3 players"),
        ("five", "#fair figure:first-of-type", ": 5 players"),
    ],
    "bet": [
        ("three", "#bet figure:first-of-type", ": 3 players"),
        ("five", "#bet figure:first-of-type", ": 5 players"),
    ],
    "broken": [("report-en", "#broken figure", "")],
    "shape": [("three", "#shape figure:not(:last-of-type)", ": 3 players")],
}
TITLED = """(figures, suffix) => figures.map((figure) => {
    figure.querySelector("figcaption").append(suffix);
    return figure.outerHTML;
}).join("")"""
ALONE = """(main, figures) => {
    main.innerHTML = figures;
    main.style.padding = "0.1rem 0.8rem";
}"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=Path("playtests"))
    folder = parser.parse_args().folder.resolve()
    for language in LANGUAGES:
        report = folder / f"report-{language}" / "report.html"
        shutil.copyfile(report, DOCS / "reports" / f"playtest-{language}.html")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, charts in PICTURES.items():
            figures = ""
            for run, selector, suffix in charts:
                page.goto((folder / run / "report.html").as_uri())
                figures += page.locator(selector).evaluate_all(TITLED, suffix)
            page.locator("main").evaluate(ALONE, figures)
            page.locator("main").screenshot(path=DOCS / "images" / f"playtest-{name}.png")


if __name__ == "__main__":
    main()
