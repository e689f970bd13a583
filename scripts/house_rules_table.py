"""Writes the table of house rules in the docs, from their declarations."""

import re
from pathlib import Path

from polarity.rules.declaration import Declaration
from polarity.rules.editions import ABOUT_PRESET, EDITIONS
from polarity.rules.house_rules import DECLARED, PRESET

DOCS = Path(__file__).parents[1] / "docs"
HEADER = "| Rule | Values | Default | Meaning |\n| --- | --- | --- | --- |\n"


def row(rule: Declaration) -> str:
    scope = " It is for the variant only." * rule.variant_only
    cells = (f"`{rule.name}`", rule.values_in_words, rule.default_in_words, rule.about + scope)
    return f"| {' | '.join(cells)} |\n"


def main() -> None:
    [page] = (page for page in DOCS.rglob("*.md") if HEADER in page.read_text("utf-8"))
    preset = f"| `{PRESET}` | {' or '.join(EDITIONS)} | original | {ABOUT_PRESET} |\n"
    table = HEADER + preset + "".join(map(row, DECLARED.values()))
    text = re.sub(re.escape(HEADER) + r"(\|.*\n)*", lambda _: table, page.read_text("utf-8"))
    page.write_text(text, "utf-8")


if __name__ == "__main__":
    main()
