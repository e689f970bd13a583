"""The one error the readers raise."""


class FormatError(ValueError):
    """A file that cannot be read as meant. The message names the cause and the place."""
