"""Saying no, in one shape."""

from polarity.rules.errors import RuleError

_STATUS = {
    "bad_request": 400,
    "no_token": 401,
    "bad_token": 401,
    "host_only": 403,
    "seat_only": 403,
    "foreign_host": 403,
    "foreign_origin": 403,
    "no_such_room": 404,
    "not_found": 404,
    "not_kept": 404,
    "too_large": 413,
    "too_many_rooms": 429,
    "too_many_practice_tables": 429,
    "too_many_new_rooms": 429,
    "too_many_guesses": 429,
    "too_many_watchers": 429,
    "storage": 503,
}
_BAD_VALUES = ("too_few_discs", "no_such_bot", "no_such_seat", "no_such_disc")


class Refusal(RuleError):
    """A refusal that is the server's, not the rules'."""


class StorageError(RuleError):
    """The database cannot be opened, read or written."""

    def __init__(self, message: str) -> None:
        super().__init__("storage", message)


def status_of(error: RuleError) -> int:
    if error.code in _STATUS:
        return _STATUS[error.code]
    is_bad_value = error.code.startswith("bad_") or error.code in _BAD_VALUES
    return 422 if is_bad_value else 409
