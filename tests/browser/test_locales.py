import re
from pathlib import Path

import pytest
from support.browser_screen import LOCALES, read_locale

import polarity

ENGLISH, FRENCH = read_locale("en"), read_locale("fr")
OTHER_LANGUAGES = sorted(folder.name for folder in LOCALES.iterdir() if folder.name != "en")


def values_by_key(texts):
    """Each language has its own plural forms, which count here as one text."""
    values = {}
    for key, text in texts.items():
        stem = re.sub(r"_(zero|one|two|few|many|other)$", "", key)
        values.setdefault(stem, set()).update(re.findall(r"{{(\w+)}}", text))
    return values


@pytest.mark.parametrize("language", OTHER_LANGUAGES)
def test_a_language_has_the_same_texts_as_english_and_they_take_the_same_values(language):
    assert ENGLISH
    assert values_by_key(read_locale(language)) == values_by_key(ENGLISH)


def test_a_text_that_takes_values_is_never_asked_for_without_them():
    sources = "".join(file.read_text("utf-8") for file in LOCALES.parent.rglob("*.ts*"))
    bare = set(re.findall(r'\bt\("([\w.]+)"\)', sources))
    assert len(bare) > 100
    assert [key for key in bare if "{{" in ENGLISH[key]] == []


def test_every_refusal_of_the_server_is_translated():
    package = Path(polarity.__file__).parent
    sources = "".join(
        file.read_text(encoding="utf-8")
        for part in ("rules", "game", "bots", "rooms", "routes", "server")
        for file in (package / part).rglob("*.py")
    )
    errors = r"(?<!ImpossibleGame)Error|Refusal|super\(\).__init__"
    raised = rf'(?:(?:{errors})\(|Quota\([\w.]+,|\bcode =)\s*"(\w+)"'
    codes = set(re.findall(raised, sources))
    assert {"base_unstable", "storage", "conflict", "too_many_guesses"} <= codes
    assert {f"errors.{code}" for code in codes} - FRENCH.keys() == set()


def test_every_impossible_count_is_translated():
    source = (Path(polarity.__file__).parent / "rules" / "final_count.py").read_text("utf-8")
    kinds = set(re.findall(r'ImpossibleGameError\(\s*"(\w+)"', source))
    assert "two_empty" in kinds
    assert {f"companion.refused.bad_count_{kind}" for kind in kinds} - FRENCH.keys() == set()
