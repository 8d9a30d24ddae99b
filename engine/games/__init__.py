"""The rules, in one folder for each game."""
