"""Reading JSON into a model, with errors that name the cause and the place."""

import json
import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from polarity.formats.errors import FormatError
from polarity.formats.text import decode_text

DEEPEST = 32
MOST_KEYS = 1000  # in one object
LONGEST_QUOTE = 40

M = TypeVar("M", bound=BaseModel)

_STRING = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?', re.DOTALL)
_NOT_BRACKETS = re.compile(r"[^\[\]{}]+")


def parse_json(data: bytes, what: str) -> Any:
    """`what` is a noun, as "scene"."""
    text = decode_text(data, what)
    if not text.strip():
        raise FormatError(f"the {what} is empty")
    _check_depth(text, what)
    try:
        return json.loads(text, object_pairs_hook=partial(checked_object, what=what))
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise FormatError(f"the {what} is not valid JSON: {error.msg} ({place})") from None
    except FormatError:
        raise
    except ValueError:
        raise FormatError(f"the {what} holds a number with too many digits") from None


def checked_object(pairs: list[tuple[str, Any]], what: str) -> dict[str, Any]:
    """A hook for `json.loads`, for a file: it has few keys, and none twice."""
    found = few_keys(pairs, what)
    if len(found) < len(pairs):
        seen: set[str] = set()
        for key, _ in pairs:
            note_key(key, seen, what)
    return found


def note_key(key: str, seen: set[str], what: str) -> None:
    if key in seen:
        raise FormatError(f"the {what} gives {_quote(key)} twice in one object")
    seen.add(key)


def few_keys(pairs: list[tuple[str, Any]], what: str) -> dict[str, Any]:
    """A hook for `json.loads`. Pydantic builds an error for each unknown key, however many."""
    if len(pairs) > MOST_KEYS:
        raise FormatError(
            f"the {what} has an object with {len(pairs)} keys, more than the limit of {MOST_KEYS}"
        )
    return dict(pairs)


def validate(model: type[M], value: Any, what: str) -> M:
    try:
        return model.model_validate(value)
    except ValidationError as error:
        raise FormatError(f"in the {what}, {describe(error.errors()[0])}") from None


def describe(error: Mapping[str, Any]) -> str:
    """One of Pydantic's errors as "place: cause"."""
    kind, given = error["type"], error.get("input")
    if kind == "missing":
        cause = "this is missing"
    elif kind in ("extra_forbidden", "unexpected_keyword_argument"):
        cause = "there is no such key"
    elif kind in ("model_type", "dataclass_type", "model_attributes_type", "dict_type"):
        cause = "should be an object"
    elif kind == "value_error":
        cause = str(error["ctx"]["error"])
    else:
        cause = error["msg"].removeprefix("Input ").replace("a valid tuple", "a list")
        cause = cause.replace("Tuple should", "should")[:200]
        if isinstance(given, str | int | float | None):
            cause += f", not {_quote(given)}"
    return f"{_place(error['loc'])}: {cause}"


def _place(path: Sequence[str | int]) -> str:
    steps = (f"[{step}]" if isinstance(step, int) else f".{step[:LONGEST_QUOTE]}" for step in path)
    return "".join(steps).lstrip(".") or "the top level"


def _quote(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "…"


def _check_depth(text: str, what: str) -> None:
    depth = 0
    for bracket in _NOT_BRACKETS.sub("", _STRING.sub("", text)):
        depth += 1 if bracket in "[{" else -1
        if depth > DEEPEST:
            raise FormatError(f"the {what} is nested deeper than the limit of {DEEPEST}")
