"""The docs lead somewhere, and leave out nothing that is public."""

import re
from pathlib import Path
from typing import get_args
from urllib.parse import unquote

import pytest
from support.project import ROOT
from typer.main import get_command

from polarity.cli.main import app as command_line
from polarity.game.model.actions import Action
from polarity.rooms.messages import Incoming, Outgoing
from polarity.server.schema import full_schema

PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
    for path in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
}
HTTP = PAGES["docs/programmers/http.md"]
COMMANDS = PAGES["docs/hosts/commands.md"]
# The docs give a path from one of these.
SOURCE_ROOTS = (ROOT, ROOT / "src/polarity")

each_page = pytest.mark.parametrize("page", PAGES)


def prose(text):
    return re.sub(r"```.*?```", "", text, flags=re.DOTALL)


def links(page):
    """The file and the anchor of each relative link."""
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose(PAGES[page])):
        file, _, anchor = unquote(link).partition("#")
        yield ((ROOT / page).parent / (file or Path(page).name)).resolve(), anchor


def anchors(file):
    headings = re.findall(r"^#+ (.+)", prose(file.read_text("utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def is_project_path(word):
    if not re.fullmatch(r"[\w.][\w./-]*", word) or word.startswith(".venv"):
        return False
    folder, slash, _ = word.partition("/")
    is_in_a_known_folder = slash and any((root / folder).is_dir() for root in SOURCE_ROOTS)
    return is_in_a_known_folder or (slash and word.endswith((".py", ".ts", ".tsx", ".sh")))


def types_in(annotated_union):
    models = get_args(get_args(annotated_union)[0])
    return {name for model in models for name in get_args(model.model_fields["type"].annotation)}


@each_page
def test_every_link_leads_to_a_file_and_a_heading(page):
    broken = [
        f"{file}#{anchor}"
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_the_readme_links_to_every_page():
    linked = {file for file, _ in links("README.md")}
    assert {page for page in PAGES if (ROOT / page).resolve() not in linked} == {"README.md"}


@each_page
def test_every_path_that_is_named_exists(page):
    code = re.findall(r"`([^`]+)`", prose(PAGES[page])) + re.findall(r"(?m)^    (.+)", PAGES[page])
    paths = filter(is_project_path, " ".join(code).split())
    assert [path for path in paths if not any((r / path).exists() for r in SOURCE_ROOTS)] == []


def test_the_routes_in_the_docs_are_the_servers():
    served = {
        f"{method.upper()} {path}"
        for path, methods in full_schema()["paths"].items()
        for method in methods
        if path.startswith("/api/")
    }
    assert set(re.findall(r"`([A-Z]+ /api/[^`?]+)", HTTP)) == served


@pytest.mark.parametrize("union", [Action, Incoming, Outgoing], ids=["actions", "sent", "received"])
def test_every_type_of_action_and_message_is_named(union):
    types = types_in(union)
    assert types
    assert [name for name in types if f"`{name}`" not in HTTP] == []


@pytest.mark.parametrize(("name", "command"), get_command(command_line).commands.items())
def test_every_command_is_shown_with_its_flags(name, command):
    [usage] = re.findall(rf"^\| `polarity {name} (.*?)`", COMMANDS, re.MULTILINE)
    flags = {flag for option in command.params for flag in option.opts if flag.startswith("--")}
    assert set(re.findall(r"--[\w-]+", usage)) == flags - {"--json"}
