"""The coach: winning chances, hints and the review of a game, from one seat's knowledge."""
