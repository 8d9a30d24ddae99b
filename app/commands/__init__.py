"""The commands. Each module has `describe`, for its flags, and `run`."""
