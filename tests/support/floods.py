"""From a JSON schema, a document for each list and object in it, flooded with bad items."""

import json
from dataclasses import dataclass

_HOLE = "the flood goes here"
_PLAIN = {"string": "a", "boolean": True, "null": None}


@dataclass(frozen=True)
class Flood:
    path: tuple
    around: object
    """A document that is valid as far as the schema can tell, but for a hole at `path`."""
    item: str | None
    """A bad item of a list, in JSON; None for an object, which gets unknown keys."""

    def of(self, count):
        if self.item:
            flood = f"[{','.join([self.item] * count)}]"
            return json.dumps(self.around).replace(f'"{_HOLE}"', flood).encode()
        flood = ",".join(f'"{key:x}":0' for key in range(count))
        return json.dumps(self.around).replace(f'"{_HOLE}": 0', flood).encode()


def floods_of(schema, root=None):
    """`root` is the document that the schema's references point into."""
    return list(_Walk(root or schema).floods(schema, ()))


class _Walk:
    def __init__(self, root):
        self._root = root

    def floods(self, schema, path):
        for option in self._options(schema):
            if option.get("type") == "array":
                yield from self._in_list(option, path)
            elif option.get("type") == "object":
                yield from self._in_object(option, path)

    def _in_list(self, schema, path):
        items = schema.get("prefixItems") or [schema.get("items", {})]
        takes_text = any(option.get("type") == "string" for option in self._options(items[0]))
        yield Flood(path, _HOLE, "0" if takes_text else '"?"')
        for index, item in enumerate(items):
            for flood in self.floods(item, (*path, index)):
                around = self._example(schema) or [None]
                around[index] = flood.around
                yield Flood(flood.path, around, flood.item)

    def _in_object(self, schema, path):
        example, parts = self._example(schema), dict(schema.get("properties", {}))
        yield Flood(path, {**example, _HOLE: 0}, None)
        if isinstance(values := schema.get("additionalProperties"), dict):
            parts["3"] = values  # It passes for a name and for a number.
        for key, part in parts.items():
            for flood in self.floods(part, (*path, key)):
                yield Flood(flood.path, {**example, key: flood.around}, flood.item)

    def _example(self, schema):
        schema = self._options(schema)[0]
        match schema:
            case {"const": value} | {"enum": [value, *_]}:
                return value
            case {"type": "object"}:
                return {
                    key: self._example(part)
                    for key, part in schema.get("properties", {}).items()
                    if key in schema.get("required", ()) or "const" in part
                }
            case {"prefixItems": items}:
                return [self._example(item) for item in items]
            case {"type": "array"}:
                return [self._example(schema["items"]) for _ in range(schema.get("minItems", 0))]
            case {"type": "integer" | "number"}:
                return int(min(max(3, schema.get("minimum", 3)), schema.get("maximum", 3)))
        return _PLAIN[schema.get("type", "null")]

    def _options(self, schema):
        if "$ref" in schema:
            target = self._root
            for step in schema["$ref"].split("/")[1:]:
                target = target[step]
            return self._options(target)
        options = schema.get("anyOf") or schema.get("oneOf")
        return (
            [each for option in options for each in self._options(option)] if options else [schema]
        )
