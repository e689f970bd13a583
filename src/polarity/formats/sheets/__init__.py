"""Score sheets of games played on a real table."""
