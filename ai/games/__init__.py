"""What the rivals know about each game, in one folder for each."""
