"""The names of the built-in bots. A new bot is a module in `players/`, and its name here."""

# Each is the class of that name, capitalised, in the module of that name in `players/`.
BOT_NAMES = ("novice", "steady", "expert", "master")
"""The levels, which can be seated in a room, weakest first."""
RULE_TESTERS = ("dropper", "spoiler", "staller", "toppler", "snatcher")
"""Bots that play one trick, to show whether the rules let it pay."""

DEFAULT_BOT = "steady"
HINT_BOT = "expert"
