"""A route is declared once, with no web framework. The server and the browser both serve it.

A handler's annotations say what it is given:

- `Rooms`, `Address`, `PublicAddress` and `File` come from the host;
- `Visit` is the room that the path's `{code}` names, and whoever the token stands for;
- a name in the path's braces is that part of the path;
- a number, a string, a boolean or a choice of words comes from the query;
- anything else is the body, as JSON.

It answers with a model, a `JsonOf` one, a `Download`, or None.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal, NewType

from pydantic import BaseModel

Address = NewType("Address", str)
"""Where a request comes from, for the limits on each caller."""
PublicAddress = NewType("PublicAddress", str)
"""Where other devices reach this host. Empty if they cannot."""
File = NewType("File", bytes)
"""A body that is not read as JSON."""

Handler = Callable[..., Awaitable[Any]]
NeedsPhysics = Literal["always", "unless_companion", "never"]


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    handler: Handler
    status: int
    gives: type[BaseModel] | str | None
    """What a `Download` holds: a model, or else a media type."""
    needs_physics: NeedsPhysics
    """When a browser waits for NumPy and the kernels before it answers."""


class Router:
    """Collects routes whose paths start alike. Use `get` and its kin as decorators."""

    def __init__(self, prefix: str) -> None:
        self._prefix = prefix
        self.routes: list[Route] = []
        self.get, self.post, self.put, self.delete = (
            partial(self._route, method) for method in ("GET", "POST", "PUT", "DELETE")
        )

    def _route(
        self,
        method: str,
        path: str,
        *,
        status: int = 200,
        gives: type[BaseModel] | str | None = None,
        needs_physics: NeedsPhysics = "unless_companion",
    ) -> Callable[[Handler], Handler]:
        def declare(handler: Handler) -> Handler:
            whole = self._prefix + path
            self.routes.append(Route(method, whole, handler, status, gives, needs_physics))
            return handler

        return declare
