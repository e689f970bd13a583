"""A room on a server, reached through its HTTP routes with one seat's token."""

import re
import secrets
import time
from dataclasses import dataclass, replace
from typing import Any, Self, TypeVar

import httpx
from pydantic import BaseModel, ValidationError

from polarity.bots.asking import Move
from polarity.cli.waiting import note
from polarity.rooms.messages import Presence, Refused, RoomView, SeatTaken
from polarity.rules.errors import BadValueError, RuleError

M = TypeVar("M", bound=BaseModel)

TIMEOUT = httpx.Timeout(60, connect=10)  # A busy server may be slow to judge a move.
OUTAGE_SECONDS = 60  # for which a request is sent again, as while the server restarts
RETRY_AFTER = 1.0
_PASSING = (502, 503, 504)
_LINK = re.compile(
    r"(?P<server>[^#\s]+?)/?(?:#/(?:real/)?room|/api/rooms)/(?P<code>[\w-]+)"
    r"(?:/seats/(?P<tokens>[\w.-]+))?/?",
    re.ASCII,
)


@dataclass(frozen=True)
class Link:
    """As the page writes it: an invitation or, with tokens, a link that moves seats."""

    server: str
    code: str
    tokens: tuple[str, ...] = ()

    @classmethod
    def read(cls, text: str) -> Self:
        found = _LINK.fullmatch(text.strip())
        if not found:
            raise BadValueError(
                "bad_link", "give the room's whole link, as in http://localhost:8452/#/room/CODE"
            )
        server = found["server"] if "://" in found["server"] else f"http://{found['server']}"
        tokens = tuple(re.findall(r"[\w-]+", found["tokens"] or ""))
        return cls(server, found["code"].upper().replace("-", ""), tokens)

    def __str__(self) -> str:
        seats = f"/seats/{'.'.join(self.tokens)}" if self.tokens else ""
        return f"{self.server}/#/room/{self.code}{seats}"


class NoAnswerError(RuleError):
    """The server cannot be reached or understood, as opposed to having refused something."""

    def __init__(self, message: str) -> None:
        super().__init__("no_server", message)


class RoomClient:
    """A refusal raises `RuleError`. The first of the link's tokens is the one that it sends."""

    def __init__(self, http: httpx.Client, link: Link) -> None:
        self._http, self.link = http, link
        self._patience = 0  # A wrong address is told at once.

    def view(self) -> RoomView:
        return self._ask(RoomView, "")

    def presence(self) -> Presence:
        return self._ask(Presence, "/presence")

    def take_seat(self, name: str, tremor: float) -> None:
        taken = self._ask(SeatTaken, "/seats", {"name": name, "tremor": tremor, "id": _new_id()})
        assert taken.token is not None
        self.link = replace(self.link, tokens=(taken.token,))

    def act(self, move: Move) -> RoomView:
        return self._ask(RoomView, "/actions", move.model_dump(mode="json") | {"id": _new_id()})

    def agree_to(self, seat: int, number: int) -> None:
        self._ask(Presence, f"/seats/{seat}/answer", {"number": number, "agree": True})

    def _ask(self, model: type[M], route: str, body: dict[str, Any] | None = None) -> M:
        answer = self._send(route, body)
        try:
            if answer.is_success:
                return model.model_validate_json(answer.content, extra="ignore")
            problem = Refused.model_validate_json(answer.content).error
        except ValidationError:
            raise NoAnswerError(
                f"{self.link.server} does not answer as this version of Polarity does "
                f"(status {answer.status_code})"
            ) from None
        raise RuleError(problem.code, problem.message)

    def _send(self, route: str, body: dict[str, Any] | None) -> httpx.Response:
        """Whatever changes the game has an id, so it is safe to send again."""
        link, deadline = self.link, None
        url = f"{link.server}/api/rooms/{link.code}{route}"
        headers = {"Authorization": f"Bearer {link.tokens[0]}"} if link.tokens else {}
        while True:
            try:
                answer = self._http.request(
                    "POST" if body else "GET", url, json=body, headers=headers, timeout=TIMEOUT
                )
                if answer.status_code not in _PASSING:
                    self._patience = OUTAGE_SECONDS
                    return answer
                cause = f"status {answer.status_code}"
            except (httpx.HTTPError, httpx.InvalidURL) as error:
                cause = str(error).rstrip(".") or type(error).__name__
            if deadline is None:
                deadline = time.monotonic() + self._patience
                if self._patience:
                    note(f"The server does not answer. Trying again for {self._patience} s…")
            if time.monotonic() >= deadline:
                raise NoAnswerError(f"cannot reach {link.server}: {cause}")
            time.sleep(RETRY_AFTER)


def _new_id() -> str:
    return secrets.token_urlsafe(16)
