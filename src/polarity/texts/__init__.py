"""The words of reports and score sheets. A language is a folder here, named by its code."""

import tomllib
from importlib.resources import files
from typing import Any, Literal

_FOLDER = files(__name__)

LANGUAGES = tuple(
    sorted(folder.name for folder in _FOLDER.iterdir() if (folder / "sheet.toml").is_file())
)
DEFAULT_LANGUAGE = "en"


def read_texts(language: str, topic: Literal["report", "sheet"]) -> dict[str, Any]:
    return tomllib.loads((_FOLDER / language / f"{topic}.toml").read_text("utf-8"))
