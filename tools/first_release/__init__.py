"""Matches against the first release, which is the yardstick of the rivals' strength."""
