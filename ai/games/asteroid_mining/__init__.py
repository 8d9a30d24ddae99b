"""How the rivals play Asteroid Mining."""
