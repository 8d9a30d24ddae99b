"""The profile page: progress, rated games, the cast and achievements."""
