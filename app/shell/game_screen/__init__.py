"""The screen on which a game is played, put together from its parts."""
