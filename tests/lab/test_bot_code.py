import sys
from types import SimpleNamespace

import pytest

from polarity.lab.bot_code import digests_of

SOURCES = {
    "mine/__init__.py": "",
    "mine/bot.py": "import json\nimport tables\n\ndef aim():\n    from .aiming import GAP\n",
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
def test_an_edit_is_a_change_to_code_that_the_bot_imports(
    tmp_path, monkeypatch, file, added, is_edit
):
    (tmp_path / "mine").mkdir()
    for name, source in SOURCES.items():
        (tmp_path / name).write_text(source)
    monkeypatch.setitem(sys.modules, "mine.bot", SimpleNamespace(__file__=tmp_path / "mine/bot.py"))
    before = digests_of(["steady", "mine.bot:Bot"])
    (tmp_path / file).write_text(SOURCES[file] + added)
    assert list(before) == ["mine.bot:Bot"]
    assert (digests_of(["mine.bot:Bot"]) != before) == is_edit
