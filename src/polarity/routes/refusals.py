"""How a request is refused, in the same words on every host."""

import json
from functools import partial

from polarity.formats.errors import FormatError
from polarity.formats.json_file import MOST_KEYS, few_keys
from polarity.rooms.errors import (
    BadMessageError,
    Failure,
    ForbiddenError,
    NotFoundError,
    StorageError,
    TokenError,
    TooLargeError,
    TooManyError,
)
from polarity.rules.errors import BadValueError, RuleError

_STATUSES: dict[type, int] = {
    BadMessageError: 400,
    TokenError: 401,
    ForbiddenError: 403,
    NotFoundError: 404,
    RuleError: 409,
    TooLargeError: 413,
    BadValueError: 422,
    TooManyError: 429,
    StorageError: 503,
}
LONGEST_MESSAGE = 1000


def status_of(error: Failure) -> int:
    return next(_STATUSES[kind] for kind in type(error).__mro__ if kind in _STATUSES)


def refusal_body(code: str, message: str) -> str:
    if len(message) > LONGEST_MESSAGE:  # It quotes what was sent, and may go on after the quote.
        message = f"{message[: LONGEST_MESSAGE // 4]}…{message[-LONGEST_MESSAGE // 4 :]}"
    return json.dumps({"error": {"code": code, "message": message}})


def too_large() -> TooLargeError:
    return TooLargeError("too_large", "a request's body is limited to 1 MB")


def not_json(cause: str, position: int) -> str:
    return f"the body is not valid JSON: {cause} at {position}"


def require_few_keys(body: bytes) -> None:
    """Before a body meets its model."""
    if body.count(b":") > MOST_KEYS:
        try:
            json.loads(body, object_pairs_hook=partial(few_keys, what="body"))
        except FormatError as error:
            raise BadValueError("bad_request", str(error)) from None
        except (ValueError, RecursionError):
            pass  # It is not JSON, which whoever reads it will say.
