"""The kinds of refusal that rooms add to the rules' own. Each host maps a kind to its answer."""

from polarity.rules.errors import RuleError


class BadMessageError(RuleError):
    """A socket's message that cannot be understood."""


class TokenError(RuleError):
    """A token is missing, or belongs to no member of the room."""


class ForbiddenError(RuleError):
    """The caller is known, and may not do this."""


class NotFoundError(RuleError):
    """There is no such room, or no such thing in it."""


class TooLargeError(RuleError):
    """A body or a message is over the limit."""


class TooFastError(RuleError):
    """A socket sends more than any page would."""


class TooManyError(RuleError):
    """A limit is reached for now, so the same request may succeed later."""


class StorageError(Exception):
    """The store cannot be opened, read or written. The request itself may have been right."""

    code = "storage"


FAILURES = (RuleError, StorageError)
"""All that an operation raises on purpose. Each has a stable `code`."""
Failure = RuleError | StorageError
