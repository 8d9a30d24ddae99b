"""Profiles, rated games and each player's rating."""
