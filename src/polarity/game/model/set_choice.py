"""A disc set as people ask for it: by name, or by its numbers. A game stores the numbers."""

from typing import Annotated, Any

from pydantic import BeforeValidator

from polarity.physics.disc_set import DiscSet
from polarity.physics.named_sets import NAMED_SETS


def _looked_up(choice: Any) -> Any:
    if not isinstance(choice, str):
        return choice
    if named := NAMED_SETS.get(choice.strip().casefold()):
        return named
    raise ValueError(f"there is no set {choice[:40]!r}; try {' or '.join(NAMED_SETS)}")


SetChoice = Annotated[DiscSet, BeforeValidator(_looked_up, json_schema_input_type=str | DiscSet)]
"""Numbers that are left out are those of the classic set."""
