"""Bots named on the command line or by a program: the levels, the rule testers and users' own."""

import sys
from importlib import import_module
from pathlib import Path

from polarity.bots.catalogue import BOT_NAMES, RULE_TESTERS
from polarity.bots.roster import Bot, built_in
from polarity.rules.errors import BadValueError


def load_bot(name: str) -> Bot:
    """This runs the code that `module:Class` names, so never pass it a name from a room or file."""
    if name in (*BOT_NAMES, *RULE_TESTERS):
        return built_in(name)
    module, colon, class_name = name.partition(":")
    if not (colon and module and class_name):
        known = ", ".join((*BOT_NAMES, *RULE_TESTERS))
        raise BadValueError(
            "no_such_bot", f"there is no bot {name!r}; try {known}, or module:Class"
        )
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)  # A command, unlike a script, does not look there by itself.
    try:
        bot: Bot = getattr(import_module(module), class_name)()
    except (Exception, SystemExit) as error:
        raise BadValueError(
            "bad_bot", f"the bot {name} cannot be loaded: {explain(error)}"
        ) from error
    if not callable(getattr(bot, "act", None)):
        raise BadValueError("bad_bot", f"the bot {name} has no method act(view, seat, random)")
    return bot


def explain(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"
