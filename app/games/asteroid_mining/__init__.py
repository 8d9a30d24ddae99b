"""Asteroid Mining in the window."""
