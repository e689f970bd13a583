"""A digest of a user's bot, so that a playtest can tell when it has been edited."""

import ast
import hashlib
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass, field
from itertools import permutations
from pathlib import Path

from polarity.bots.asking import Watch, load_watched
from polarity.bots.blame import INSTALLED
from polarity.bots.loading import is_own, module_of, plain_name_of, source_of
from polarity.rules.errors import BadValueError


@dataclass
class _Code:
    root: Path
    modules: dict[str, str] = field(default_factory=dict)
    """The bot's module and those of the user's that it imports, comments and layout apart."""
    imported: set[str] = field(default_factory=set)
    """The names that it imports without a leading dot."""


def digests_of(bots: Iterable[str], watch: Watch = nullcontext) -> dict[str, str]:
    """Load the user's own among these bots, and give a digest of each."""
    digests, codes = {}, {}
    for bot in sorted(set(filter(is_own, bots))):
        load_watched(bot, watch)
        module = module_of(bot)
        file = Path(getattr(module, "__file__", None) or "")
        if file.suffix == ".py":
            codes[bot] = _code_of(plain_name_of(module), file)
            content = repr(sorted(codes[bot].modules.items())).encode()
        else:
            content = file.read_bytes() if file.is_file() else b""
        digests[bot] = hashlib.sha256(content).hexdigest()
    _require_no_namesakes(codes)
    return digests


def _require_no_namesakes(codes: dict[str, _Code]) -> None:
    """Python keeps one module of a name, so two copies of a bot would share one's helpers."""
    for (bot, code), (_, other) in permutations(codes.items(), 2):
        for name in sorted(code.imported):
            mine, theirs = source_of(name, code.root), source_of(name, other.root)
            if mine and theirs and mine.read_bytes() != theirs.read_bytes():
                raise BadValueError(
                    "bad_bot",
                    f"the bot {bot} imports {name}, and Python would not tell {mine} from "
                    f"{theirs}: rename one, or write `from . import {name.partition('.')[0]}`",
                )


def _code_of(module: str, file: Path) -> _Code:
    code = _Code(file.parents[module.count(".") + (file.stem == "__init__" != module)])
    waiting = [module]
    while waiting:
        name = waiting.pop()
        top = name.partition(".")[0]
        is_library = code.root.name in INSTALLED and top != module.partition(".")[0]
        if not name or name in code.modules or is_library or top == "polarity":
            continue
        waiting.append(name.rpartition(".")[0])
        if (source := source_of(name, code.root)) and (tree := _parsed(source)):
            package = name if source.stem == "__init__" else name.rpartition(".")[0]
            code.modules[name] = ast.unparse(tree)
            for imported, is_relative in _imports(tree, package):
                waiting.append(imported)
                if not is_relative:
                    code.imported |= {imported, imported.rpartition(".")[0]} - {""}
    return code


def _parsed(source: Path) -> ast.Module | None:
    """Without its docstrings. None if it is broken, as one that is never really imported may be."""
    try:
        tree = ast.parse(source.read_bytes())
    except (SyntaxError, ValueError):
        return None
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
            node.body = [
                line
                for line in node.body
                if not (isinstance(line, ast.Expr) and isinstance(line.value, ast.Constant))
            ]
    return tree


def _imports(tree: ast.Module, package: str) -> Iterator[tuple[str, bool]]:
    """Every name that may be a module, even inside a function, and whether it is relative."""
    parents = package.split(".") if package else []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.name, False) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.level <= len(parents) + 1:
            origin = parents[: len(parents) + 1 - node.level] if node.level else []
            origin += [node.module] if node.module else []
            yield from ((".".join([*origin, alias.name]), node.level > 0) for alias in node.names)
