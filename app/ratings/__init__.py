"""Entering each game in its players' profiles, and guarding rated ones."""
