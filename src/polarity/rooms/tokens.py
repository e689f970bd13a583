"""Who may act: unguessable tokens, of which only the hashes are kept."""

import hashlib
import secrets
from collections.abc import Mapping
from dataclasses import dataclass

# No vowels, so no words; nothing that reads as something else.
CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"
CODE_LENGTH = 6


@dataclass(frozen=True)
class Caller:
    """The members that a request's or a socket's tokens stand for, in order."""

    members: tuple[int, ...] = ()


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hash_of(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def with_tokens(
    members: Mapping[str, int], new: Mapping[str, int], revoking: int | None
) -> dict[str, int]:
    """Each maps a token's hash to a member. The earlier tokens of `revoking` are left out."""
    return {**{key: member for key, member in members.items() if member != revoking}, **new}


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def clean_code(typed: str) -> str | None:
    """A code as people type it; None if it cannot be one."""
    code = typed.upper().replace(" ", "").replace("-", "")
    return code if len(code) == CODE_LENGTH and set(code) <= set(CODE_LETTERS) else None
