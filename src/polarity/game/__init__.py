"""A game as a log of actions and outcomes: the referee writes it, and the rules fold it."""
