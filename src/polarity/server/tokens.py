"""Who may act: unguessable tokens, of which only the hashes are kept."""

import hashlib
import secrets
from dataclasses import dataclass

from polarity.game.log import HOST

# No vowels, so no words; nothing that reads as something else.
CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"
CODE_LENGTH = 6


@dataclass(frozen=True)
class Caller:
    """The members that a request's or a socket's tokens stand for, in order."""

    members: tuple[int, ...] = ()

    @property
    def is_host(self) -> bool:
        return HOST in self.members


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hash_of(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
