"""Runs in Pyodide. It replaces each file of /job, a path and a source, by imports and bytecode."""

import ast
import gc
import json
import marshal
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER, resolve_name
from pathlib import Path
from typing import Any

HEADER = MAGIC_NUMBER + bytes(12)


def imports_in(node: Any, package: str) -> Iterator[str]:
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        origin = resolve_name("." * node.level + (node.module or ""), package)
        yield from (f"{origin}.{alias.name}" for alias in node.names)
    else:
        never = isinstance(node, ast.If) and is_never_true(node.test)
        for block in ["orelse"] if never else ["body", "orelse", "finalbody", "handlers", "cases"]:
            for statement in getattr(node, block, ()):
                yield from imports_in(statement, package)


def is_never_true(test: ast.expr) -> bool:
    first = test.left if isinstance(test, ast.Compare) else test
    name = getattr(first, "id", None) or getattr(first, "attr", None)
    return name == "TYPE_CHECKING" or (name == "__name__" and "== '__main__'" in ast.unparse(test))


gc.disable()
for file in Path("/job").iterdir():
    name, _, source = file.read_bytes().partition(b"\n")
    path = name.decode()
    imports = sorted(set(imports_in(ast.parse(source, path), ".".join(path.split("/")[:-1]))))
    # Libraries lose their docstrings and assertions. Our own code runs just as it does natively.
    code = compile(source, path, "exec", optimize=0 if path.startswith("polarity/") else 2)
    file.write_bytes(json.dumps(imports).encode() + b"\n" + HEADER + marshal.dumps(code))
