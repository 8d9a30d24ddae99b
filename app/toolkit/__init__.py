"""The theme, small widgets, pictures, sound and input. None of it knows of any game."""
