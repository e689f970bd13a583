"""Bots named on the command line or by a program: the levels, the rule testers and users' own."""

import hashlib
import os
import sys
from contextlib import chdir
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import find_spec, module_from_spec
from pathlib import Path
from types import ModuleType

from polarity.bots import blame
from polarity.bots.catalogue import BOT_NAMES, RULE_TESTERS
from polarity.bots.roster import Bot, built_in
from polarity.rules.errors import BadValueError

_FOLDER_PACKAGE = "_bots_in_"
LONGEST_LABEL = 30


def is_own(name: str) -> bool:
    """Whether it names a user's code, rather than a built-in bot."""
    return ":" in name


def label_of(name: str) -> str:
    """What a bot is called at the table."""
    label = name.rpartition(":")[2][:LONGEST_LABEL]
    return label[:1].upper() + label[1:]


def check_name(name: str) -> None:
    """As far as can be told without running any code."""
    source, _, class_name = name.rpartition(":")
    if name not in (*BOT_NAMES, *RULE_TESTERS) and not (source and class_name):
        known = ", ".join((*BOT_NAMES, *RULE_TESTERS))
        raise BadValueError(
            "no_such_bot",
            f"there is no bot {name!r}; try {known}, or your own as file.py:Class or module:Class",
        )


def load_bot(name: str) -> Bot:
    """This runs the code that the name leads to, so never pass it a name from a room or file."""
    check_name(name)
    if not is_own(name):
        return built_in(name)
    try:
        bot: Bot = _class_in(module_of(name), name.rpartition(":")[2])()
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        place = blame.in_words(blame.authors_place(blame.stack_of(error)))
        raise BadValueError(
            "bad_bot", f"the bot {name} cannot be loaded: {blame.explain(error)}{place}"
        ) from error
    if not callable(getattr(bot, "act", None)):
        raise BadValueError("bad_bot", f"the bot {name} has no method act(view, seat, random)")
    return bot


def module_of(name: str) -> ModuleType:
    """Of `file.py:Class` or `module:Class`. The author's file wins over a library of its name."""
    source, here = name.rpartition(":")[0], Path.cwd()
    _look_last_in(here)  # A command, unlike a script, does not look there by itself.
    if source.endswith(".py") or "/" in source or os.sep in source:
        file = Path(source).expanduser().resolve()
        if not file.is_file():
            raise FileNotFoundError(f"there is no file {str(file)!r}")
        if file.suffix != ".py" or "." in file.stem:
            raise ImportError("the name of its file must end in .py, and have no other dot")
        _look_last_in(file.parent)
        with chdir(here):  # Back again afterwards, or the next bot's path would lead elsewhere.
            return _import_from(file.parent, file.stem)
    if source_of(source, here) and _is_hidden(source.partition(".")[0], here):
        return _import_from(here, source)
    return import_module(source)


def plain_name_of(module: ModuleType) -> str:
    """Its name as seen from its own folder."""
    top, _, rest = module.__name__.partition(".")
    return rest if top.startswith(_FOLDER_PACKAGE) else module.__name__


def source_of(module: str, folder: Path) -> Path | None:
    path = folder.joinpath(*module.split("."))
    return next(filter(Path.is_file, (path / "__init__.py", path.with_suffix(".py"))), None)


def _class_in(module: ModuleType, name: str) -> type:
    if (found := getattr(module, name, None)) is None:
        bots = [key for key, value in vars(module).items() if _is_bot_of(module, value)]
        others = f"; try {', '.join(bots)}" if bots else ""
        where = getattr(module, "__file__", None) or module.__name__
        raise AttributeError(f"{where} has no attribute {name!r}{others}")
    return found  # type: ignore[no-any-return]


def _is_bot_of(module: ModuleType, value: object) -> bool:
    return isinstance(value, type) and value.__module__ == module.__name__ and hasattr(value, "act")


def _look_last_in(folder: Path) -> None:
    """Last, so that a bot saved as `random.py` does not replace that module for everyone."""
    if str(folder) not in sys.path:
        sys.path.append(str(folder))


def _is_hidden(top: str, folder: Path) -> bool:
    """Whether a plain import of this name would find something other than what is in `folder`."""
    try:
        spec = find_spec(top)
    except ValueError:  # It is loaded already, and from no file.
        return True
    if spec is None:
        return True
    files = [spec.origin] if spec.has_location and spec.origin else []
    places = spec.submodule_search_locations or files
    return not any(Path(place).parent.resolve() == folder.resolve() for place in places)


def _import_from(folder: Path, module: str) -> ModuleType:
    """Through a package made up for the folder, in which no other module can be in the way."""
    package = _FOLDER_PACKAGE + hashlib.sha256(os.fsencode(folder)).hexdigest()[:12]
    if package not in sys.modules:
        spec = ModuleSpec(package, None, is_package=True)
        spec.submodule_search_locations = [str(folder)]
        sys.modules[package] = module_from_spec(spec)
    return import_module(f"{package}.{module}")
