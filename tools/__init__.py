"""Set-up and build code. None of it is installed with the game."""
