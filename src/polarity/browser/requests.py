"""From a request to the arguments of its route, as FastAPI does it for the server."""

import inspect
import json
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, get_args, get_origin
from urllib.parse import parse_qsl, unquote

from pydantic import TypeAdapter, ValidationError

from polarity.formats.json_file import describe
from polarity.rooms.errors import BadMessageError
from polarity.rooms.registry import Rooms
from polarity.rooms.room import Visit
from polarity.routes.declaring import Address, File, PublicAddress, Route
from polarity.routes.refusals import not_json, require_few_keys
from polarity.rules.errors import BadValueError

_FROM_THE_HOST = (Rooms, Visit, Address, PublicAddress, File)


@dataclass(frozen=True)
class Request:
    method: str
    target: str
    """The path, with any query."""
    token: str | None = None
    body: bytes = b""

    def parts_for(self, route: Route) -> dict[str, str] | None:
        """What stands in the braces of the route's path. None if this is another path."""
        wanted, given = route.path.split("/"), unquote(self.target.partition("?")[0]).split("/")
        if len(wanted) != len(given):
            return None
        parts = {}
        for pattern, part in zip(wanted, given, strict=True):
            if pattern.startswith("{") and part:
                parts[pattern.strip("{}")] = part
            elif pattern != part:
                return None
        return parts


@dataclass(frozen=True)
class _Parameter:
    name: str
    source: Literal["path", "query", "body"]
    adapter: TypeAdapter[Any]
    is_required: bool


class Arguments:
    """Unreadable JSON is refused at once. The rest waits until the caller is let in."""

    def __init__(self, route: Route, request: Request) -> None:
        self._parameters = _parameters_of(route)
        self._given: dict[str, dict[str, Any]] = {
            "path": request.parts_for(route) or {},
            "query": dict(parse_qsl(request.target.partition("?")[2], keep_blank_values=True)),
            "body": {
                each.name: _read_json(request.body)
                for each in self._parameters
                if each.source == "body" and request.body
            },
        }

    @property
    def code(self) -> str | None:
        """Of the room, as it was typed."""
        return self._given["path"].get("code")

    def checked(self) -> dict[str, Any]:
        arguments = {}
        for each in self._parameters:
            place = ("body",) if each.source == "body" else (each.source, each.name)
            if each.name in self._given[each.source]:
                given = self._given[each.source][each.name]
                try:
                    arguments[each.name] = each.adapter.validate_python(given, from_attributes=True)
                except ValidationError as error:
                    first = error.errors()[0]
                    raise _invalid({**first, "loc": (*place, *first["loc"])}) from None
            elif each.is_required:
                raise _invalid({"type": "missing", "loc": place})
        return arguments


@cache
def _parameters_of(route: Route) -> tuple[_Parameter, ...]:
    """In the order that they are checked. Made on first use, which spares the start."""
    found: list[_Parameter] = []
    for name, each in inspect.signature(route.handler).parameters.items():
        if each.annotation not in _FROM_THE_HOST:
            in_path, adapter = f"{{{name}}}" in route.path, TypeAdapter(each.annotation)
            source: Any = "path" if in_path else "query" if _is_plain(each.annotation) else "body"
            found.append(_Parameter(name, source, adapter, each.default is each.empty))
    return tuple(sorted(found, key=lambda each: ("path", "query", "body").index(each.source)))


def _is_plain(annotation: Any) -> bool:
    if annotation in (int, float, bool, str) or get_origin(annotation) is Literal:
        return True
    inner = get_args(annotation)  # It may be optional, or annotated with a range.
    return get_origin(annotation) not in (list, tuple, dict) and bool(inner) and _is_plain(inner[0])


def _read_json(body: bytes) -> Any:
    require_few_keys(body)
    try:
        return json.loads(body)
    except json.JSONDecodeError as error:
        raise BadValueError("bad_request", not_json(error.msg, error.pos)) from None
    except (ValueError, RecursionError):
        raise BadMessageError("bad_request", "There was an error parsing the body") from None


def _invalid(error: dict[str, Any]) -> BadValueError:
    return BadValueError("bad_request", describe(error))
