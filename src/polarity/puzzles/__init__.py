"""Puzzles: positions from games between bots, each with a goal that the physics judges."""
