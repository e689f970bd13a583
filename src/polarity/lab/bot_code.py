"""A digest of a user's bot, so that a playtest can tell when it has been edited."""

import ast
import hashlib
import sys
from collections.abc import Iterable, Iterator
from importlib.util import resolve_name
from pathlib import Path

_INSTALLED = ("site-packages", "dist-packages")


def digests_of(bots: Iterable[str]) -> dict[str, str]:
    """For each `module:Class` among bots that have been loaded."""
    return {bot: _digest(bot.partition(":")[0]) for bot in sorted(bots) if ":" in bot}


def _digest(module: str) -> str:
    """Of the module and those of the user's that it imports, comments and layout apart."""
    file = Path(getattr(sys.modules[module], "__file__", None) or "")
    if file.suffix != ".py":
        return hashlib.sha256(file.read_bytes() if file.is_file() else b"").hexdigest()
    root = file.parents[module.count(".") + (file.stem == "__init__")]
    code: dict[str, str] = {}
    waiting = [module]
    while waiting:
        name = waiting.pop()
        top = name.partition(".")[0]
        is_library = root.name in _INSTALLED and top != module.partition(".")[0]
        if not name or name in code or is_library or top == "polarity":
            continue
        waiting.append(name.rpartition(".")[0])
        if (source := _source_of(name, root)) and (tree := _parsed(source)):
            package = name if source.stem == "__init__" else name.rpartition(".")[0]
            code[name] = ast.unparse(tree)
            waiting += _imports(tree, package)
    return hashlib.sha256(repr(sorted(code.items())).encode()).hexdigest()


def _source_of(module: str, root: Path) -> Path | None:
    path = root.joinpath(*module.split("."))
    return next(filter(Path.is_file, (path / "__init__.py", path.with_suffix(".py"))), None)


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


def _imports(tree: ast.Module, package: str) -> Iterator[str]:
    """Every name that may be a module, even where it is imported inside a function."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.level <= bool(package) + package.count("."):
            origin = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{origin}.{alias.name}" for alias in node.names)
