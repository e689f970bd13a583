"""axe-core's audit of a page as it stands."""

from support.browser_drawing import unveiled
from support.browser_screen import LOCALES

AXE = LOCALES.parents[1] / "node_modules" / "axe-core" / "axe.min.js"

SERIOUS_FINDINGS = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map((n) => `${id} at ${n.target}: ${n.failureSummary}`));
}"""


def serious_findings(page):
    if not page.evaluate("'axe' in window"):
        # Evaluated rather than added as a script, which the page's security policy forbids.
        page.evaluate(f"() => {{ {AXE.read_text(encoding='utf-8')}\n}}")
    with unveiled(page):  # It would pass over whatever is transparent.
        return page.evaluate(SERIOUS_FINDINGS)
