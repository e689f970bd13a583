"""The built-in bots, one in each module."""
