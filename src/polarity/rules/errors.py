"""The errors the rules raise."""


class RuleError(ValueError):
    """Something the rules do not allow. `code` is stable; the message is for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code

    def __reduce__(self) -> tuple[object, ...]:
        """So that it can come back from a worker process, as the same kind of error."""
        return _unpickled, (type(self), str(self)), vars(self)


def _unpickled(kind: type[RuleError], message: str) -> RuleError:
    return kind.__new__(kind, message)


class BadValueError(RuleError):
    """A value that is wrong in itself, as opposed to an action that comes at the wrong moment."""


class ImpossibleGameError(BadValueError):
    """A final count that no game can reach. `seats` are those it concerns, if any."""

    def __init__(self, kind: str, message: str, seats: tuple[int, ...] = ()) -> None:
        super().__init__(f"bad_count_{kind}", message)
        self.seats = seats
