"""House rules as they are typed: `--rule K=V`, on a command line or in a score sheet's title."""

from collections.abc import Iterable

from polarity.rules.declaration import Value
from polarity.rules.errors import BadValueError


def rule_options(settings: Iterable[str], discs: int | None = None) -> dict[str, Value]:
    """For `rules_chosen`, which checks them."""
    options: dict[str, Value] = {} if discs is None else {"discs": discs}
    for setting in settings:
        name, equals, text = (part.strip().lower() for part in setting.partition("="))
        if not equals:
            raise BadValueError("bad_rule", f"--rule takes K=V, as tries=5, not {setting!r}")
        value = int(text) if text.isdecimal() and len(text) < 10 else text
        if options.setdefault(name, value) != value:
            raise BadValueError("bad_rule", f"{name} is given two values")
    return options
