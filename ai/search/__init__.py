"""The tree search, which knows no game."""
