"""The steps of `mine_puzzles.py`."""
