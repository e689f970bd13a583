"""What can be said of a position or a finished game: aids, replays and checks."""
