import pytest
from support.own_bots import own_folder, save  # noqa: F401

from polarity.bots.loading import load_bot
from polarity.lab.bot_code import digests_of
from polarity.rules.errors import RuleError

SOURCES = {
    "mine/__init__.py": "",
    "mine/bot.py": "import json, tables\nclass Bot:\n  def act(self): from .aiming import GAP\n",
    "mine/aiming.py": "GAP = 3\n",
    "tables.py": "SIZE = 1\n",
    "unrelated.py": "SIZE = 1\n",
}


@pytest.mark.parametrize(
    ("file", "added", "is_edit"),
    [
        ("mine/bot.py", "BET = 6", True),
        ("mine/aiming.py", "GAP = 4", True),
        ("mine/__init__.py", "GAP = 4", True),
        ("tables.py", "SIZE = 2", True),
        ("mine/bot.py", '\n\n# A comment.\n"""A docstring."""', False),
        ("unrelated.py", "SIZE = 2", False),
    ],
)
def test_an_edit_is_a_change_to_code_that_the_bot_imports(tmp_path, file, added, is_edit):
    (tmp_path / "mine").mkdir()
    for name, source in SOURCES.items():
        (tmp_path / name).write_text(source)
    before = digests_of(["steady", "mine.bot:Bot"])
    (tmp_path / file).write_text(SOURCES[file] + added)
    assert list(before) == ["mine.bot:Bot"]
    assert (digests_of(["mine.bot:Bot"]) != before) == is_edit


def two_versions(importing):
    for version, gap in (("old", 1), ("new", 2)):
        save(f"{version}/mine.py", f"{importing}\nclass Bot:\n    act = lambda _: aiming.GAP\n")
        save(f"{version}/aiming.py", f"GAP = {gap}\n")
    return ["old/mine.py:Bot", "new/mine.py:Bot"]


def test_two_versions_that_would_share_a_module_are_refused():
    with pytest.raises(RuleError, match=r"imports aiming, .* write `from \. import aiming`"):
        digests_of(two_versions("import aiming"))


def test_with_relative_imports_each_version_has_its_own_modules():
    bots = two_versions("from . import aiming")
    assert len(set(digests_of(bots).values())) == 2
    assert [load_bot(bot).act() for bot in bots] == [1, 2]
