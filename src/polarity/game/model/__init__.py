"""What a game is made of: its log, the actions, the board and chance."""
