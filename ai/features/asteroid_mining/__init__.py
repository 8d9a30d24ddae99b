"""Asteroid Mining's facts. They give yields and distances, never an asteroid's or a ship's name."""
