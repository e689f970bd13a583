import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import polarity
from polarity.texts import DEFAULT_LANGUAGE, LANGUAGES, read_texts


def shape(texts):
    """The keys, and the values that each text takes."""
    if isinstance(texts, dict):
        return {key: shape(text) for key, text in texts.items()}
    return set(re.findall(r"{(\w+)}", texts)) if isinstance(texts, str) else bool(texts)


@pytest.mark.parametrize("topic", ["report", "sheet"])
@pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {DEFAULT_LANGUAGE}))
def test_each_language_has_every_text_with_the_same_values(language, topic):
    assert shape(read_texts(language, topic)) == shape(read_texts(DEFAULT_LANGUAGE, topic))


def test_a_new_folder_is_a_new_language(tmp_path):
    left_out = shutil.ignore_patterns("server", "*.nb[ci]")
    copy = shutil.copytree(Path(polarity.__file__).parent, tmp_path / "polarity", ignore=left_out)
    words = shutil.copytree(copy / "texts/en", copy / "texts/xx") / "sheet.toml"
    words.write_text(words.read_text().replace('["white"', '["weiß"'), "utf-8")
    (tmp_path / "a.csv").write_text("name,bet,hand\nAda,Weiß,0\nBen,black,2", "utf-8")
    script = """
from polarity.cli.main import app
from polarity.formats.sheets.export import Language
print(Language)
for command in ("score a.csv --white 4 --black 2", "report --help"):
    app(command.split(), standalone_mode=False)
"""
    environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
    shown = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=environment)
    for expected in (b"'xx']", b"Winner: Ada", b"|xx"):
        assert expected in shown
