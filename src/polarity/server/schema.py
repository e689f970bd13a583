"""`python -m polarity.server.schema` prints what the page's types are generated from."""

import json
from typing import Any

from pydantic import TypeAdapter

from polarity.rooms.messages import Incoming, Outgoing, SentAction
from polarity.server.app import create_app


def full_schema() -> dict[str, Any]:
    """The OpenAPI document, with the socket's messages among its components."""
    document = create_app().openapi()
    unions, shared = TypeAdapter.json_schemas(
        [
            ("Incoming", "validation", TypeAdapter(Incoming)),
            ("SentAction", "validation", TypeAdapter(SentAction)),
            ("Outgoing", "serialization", TypeAdapter(Outgoing)),
        ],
        ref_template="#/components/schemas/{model}",
    )
    named = {name: schema for (name, _), schema in unions.items()}
    schemas = {**shared["$defs"], **document["components"]["schemas"], **named}
    document["components"]["schemas"] = dict(sorted(schemas.items()))
    return document


if __name__ == "__main__":
    print(json.dumps(full_schema(), indent=1))
