"""The overlay's own tests can run only in a copy of the project that has the game."""

collect_ignore = ["tests"]
