"""The coach in the window: hints, the review of a game, and players' ratings."""
