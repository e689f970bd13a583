"""The coach: hints with a reason, and the review of a finished game."""
