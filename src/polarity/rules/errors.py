"""The one error the rules raise."""


class RuleError(ValueError):
    """Something the rules do not allow. `code` is stable; the message is for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
