"""The commands that need no display. Each module has `describe`, for its flags, and `run`."""
